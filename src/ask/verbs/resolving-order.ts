/** The order in which a player stacks their triggers, told by which resolves before which. */

import { objectsIn } from "../../engine/state/read.ts";
import { many, oneOf, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, question, time } from "../grammar/categories.ts";
import { abilityKind, thing } from "../grammar/nouns.ts";
import type { Clause, Noun } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import type { EventVerb } from "../verb.ts";
import { IS_NEXT, RESOLVE } from "./core.ts";
import { STACK_TRIGGER, TRIGGER } from "./triggers.ts";

const RESOLVE_BEFORE: EventVerb = {
  name: "resolve before",
  roles: { object: { wants: "object" }, other: { wants: "object" } },
  says: "{object} resolves before {other}",
  rule: "603.3b",
  seenIn: (scene) =>
    IS_NEXT.seenIn(scene).flatMap(({ object }) =>
      objectsIn(scene.game, "stack")
        .slice(0, -1)
        .map((other) => ({ object, other })),
    ),
};

const triggerOf = (of: Noun): Noun =>
  of.kind === "thing" ? { kind: "ability", of, which: { sort: "triggered" } } : of;
const before = (first: Noun, second: Noun): Clause => ({
  verb: RESOLVE_BEFORE,
  object: triggerOf(first),
  other: triggerOf(second),
});

/** "Then Soul Warden's" leaves out the word for its trigger. */
const stacked = oneOf(bareNoun, t`${bareNoun}'s`);

const ordering = oneOf(t`${stacked} [will] resolve [first] (before|followed by|and then|then)`);

/** What resolves first is put on the stack last. */
const end = words({ first: "last", last: "first" });
const placed = (source: Noun, word: string): Clause => ({
  verb: STACK_TRIGGER,
  doer: SUBJECT,
  object: source.kind === "ability" ? source : { kind: "ability", of: source, which: {} },
  word,
});

export const resolvingOrder: Text = [
  rule(
    active,
    t`(stack|order|arrange) (the|their) (trigger|triggered ability) [on the stack] (so|so that|such that) ${ordering} ${stacked}`,
    before,
  ),
  rule(
    active,
    t`put|place ${stacked} on|onto the stack [first] (then|and then|followed by|before|under|below|beneath) ${stacked} [afterwards|second|on top]`,
    (first, second) => before(second, first),
  ),
  rule(active, t`put|place ${stacked} on|onto the stack (after|above|on top of) ${stacked}`, before),
  rule(active, t`(resolve) ${stacked} [first] (before|and then|then|followed by) ${stacked}`, (first, second) =>
    first.kind === "ability" && second.kind === "ability" ? before(first, second) : undefined,
  ),
  rule(
    question,
    t`how many [total|separate|instances of the] ${abilityKind} (be there|will there be|go on the stack|will go on the stack|be put on the stack|be put onto the stack|trigger|will trigger) ${many(time)}`,
    (which, times) =>
      which.sort === "activated"
        ? undefined
        : { kind: "whether", clause: { verb: TRIGGER, object: { kind: "ability", which }, repeats: "asked", times } },
  ),
  rule(
    question,
    t`which|what [one] [will] resolve ${words<Clause["timing"]>({ first: "first", last: "last" })}`,
    (timing) => ({
      kind: "whether",
      clause: { verb: RESOLVE, object: thing("a", { qualities: [], number: "many" }, { wanted: "which" }), timing },
    }),
  ),
  rule(active, t`have ${stacked} resolve (before|ahead of) ${stacked}`, before),
  rule(
    active,
    t`put|place ${stacked} on|onto the stack (and|then|and then) ${stacked} (on top of it|above it)`,
    (first, second) => before(second, first),
  ),
  rule(active, t`(resolve|have) ${stacked} [resolve] ${end}`, (source, word) =>
    source.kind === "ability" ? placed(source, word) : undefined,
  ),
  rule(
    active,
    t`(stack|order|arrange) (the|their) (trigger|triggered ability) [on the stack] (so|so that|such that) ${stacked} ${oneOf(t`[will] resolve ${end}`, words({ "(be|go) on top": "last", "(be|go) on the bottom": "first" }))}`,
    placed,
  ),
];
