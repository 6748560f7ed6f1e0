/** Times that are told by how far the story or the stack has got. */

import { oneOf, opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { type Clause, type Noun, SUBJECT, THAT, type Time } from "../meaning.ts";
import { RESOLVE } from "../verbs/core.ts";
import { bareNoun, time, whose } from "./categories.ts";

const resolving = (subject: Noun): Clause => ({ verb: RESOLVE, subject, object: SUBJECT });
const AFTERWARDS: Time = { kind: "afterwards" };
const CHECKS = "(state-based actions|state based actions)";

const relation = words({ "(upon|on|during|as part of)": "as", "after|following": "after", before: "before" });
const resolution = oneOf<Noun>(
  words({ "[its] resolution": THAT }),
  t`the resolution of ${bareNoun}`,
  t`${whose} resolution`,
);
const everything = words({
  "(everything|the stack|both|they both|they all|they|those|all of that|all of this) [on the stack]": true,
  "(both|all) of (those|these|them)": true,
  "(both|both of the|all|all the|all of the|all relevant|any) [resulting] (spell|trigger|ability|effect|triggered ability|spells and abilities|spells and triggers|triggers and spells) [on the stack]": true,
  "(the triggers|all)": true,
});

export const times: Text = [
  rule(time, t`(earlier|previously) [this turn|in the turn|that turn|in this turn|in the same turn]`, () => ({
    kind: "earlier",
  })),
  rule(time, t`(in total|total|overall|altogether|in all|all together|all in all|at any point|at any time)`, () => ({
    kind: "in total",
  })),
  rule(time, t`(so far|yet|so far this turn|this turn so far|yet this turn|this turn yet)`, () => ({
    kind: "this turn",
  })),

  rule(time, t`at ${whose} (first|earliest|next) (opportunity|chance)`, (_who) => ({ kind: "response" })),
  rule(time, t`(at the first opportunity|as soon as possible|as soon as they can|without passing priority)`, () => ({
    kind: "response",
  })),
  rule(time, t`at (this|that) (time|point|moment)`, () => ({ kind: "response" })),
  rule(time, t`in (response|reaction|answer) ${opt(t`to ${bareNoun}`)}`, (to) => ({
    kind: "response",
    to: to ?? undefined,
  })),
  rule(time, t`while ${bareNoun} be (on the stack|waiting to resolve)`, (to) => ({ kind: "response", to })),
  rule(
    time,
    t`with ${bareNoun} (waiting|waiting to resolve|yet to resolve|pending|unresolved) [on the stack]`,
    (to) => ({ kind: "response", to }),
  ),
  rule(time, t`${relation} ${resolution}`, (kind, what) => ({ kind, clause: resolving(what) })),
  rule(time, t`(in between|between) the [two] (trigger|ability|triggered ability) [resolving]`, () => ({
    kind: "after",
    clause: { verb: RESOLVE, object: { kind: "ability", which: { sort: "triggered", place: 1 } } },
  })),

  rule(
    time,
    t`(afterwards|afterward|in the end|at the end|at the end of it all|by the end|by then|by that point|at some point|at some later point)`,
    () => AFTERWARDS,
  ),
  rule(time, t`[some time|sometime|a bit|a little] later [on]`, () => AFTERWARDS),
  rule(time, t`later [on] (in the|in the same|in that|in this|that|this) (turn|phase)`, () => AFTERWARDS),
  rule(time, t`(after|following) (that|this|all this|all that|it all|some time|a while)`, () => AFTERWARDS),
  rule(
    time,
    t`(shortly after|shortly afterwards|shortly thereafter|once that be done|when all be said and done)`,
    () => AFTERWARDS,
  ),
  rule(time, t`(for|during) the (rest|remainder) of (the|this|that) (turn|game)`, () => AFTERWARDS),
  rule(
    time,
    t`(after|once|when|and) (the stack be empty|the stack empty|the stack have emptied|the dust settle|the stack have cleared|the stack clear)`,
    () => AFTERWARDS,
  ),
  rule(
    time,
    t`after|once ${everything} [have|be|have been] [both|all|fully] (resolve|finish resolving|done resolving)`,
    (_all) => AFTERWARDS,
  ),
  rule(time, t`when (everything|all) [have] (resolve|finish resolving)`, () => AFTERWARDS),
  // Nothing is looked at before they are (704.3), so this only says how far the stack has got.
  rule(time, t(["", `and ${CHECKS} (be|have been) (checked|performed)`], time), (then) => then),
  rule(
    time,
    t([`(after|once|when|as|the next time) ${CHECKS} [be|be next|have been] [checked|performed]`]),
    () => AFTERWARDS,
  ),
  rule(time, t`after ${bareNoun}`, (named) =>
    named.kind === "ability" && named.which.chapter !== undefined
      ? { kind: "after", clause: { verb: RESOLVE, object: named } }
      : undefined,
  ),
];
