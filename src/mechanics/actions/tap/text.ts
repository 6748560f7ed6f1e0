import { asCost, doneBy, recalling } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import {
  action,
  cardType,
  clause,
  description,
  effect,
  eventKind,
  factsOf,
  imperative,
  list,
  number,
  objects,
  objectVerb,
  oneOf,
  outcome,
  payable,
  perEach,
  phrase,
  playerPredicate,
  players,
  predicate,
  REPLACED_OR_FORBIDDEN,
  rule,
  said,
  staticSentence,
  type Text,
  t,
  transitive,
  whose,
  words,
} from "../../../oracle/index.ts";
import { verbPhrase } from "../../flow/text/continuous.ts";
import { soManyTimes } from "../move/nouns.ts";
import "./ir.ts";

const does = (kind: "tap" | "untap", what: Selector): Effect => (kind === "tap" ? { kind, what } : { kind, what });
const PATTERNS = { tap: "becomesTapped", untap: "becomesUntapped" } as const;

/** Whose untap step it is. Nobody is named where it is each permanent's own controller's. */
const stepOwner = oneOf<{ readonly of?: Selector }>(
  words({ "(its controller's|their controller's|their controllers')": {} }),
  phrase(t`${whose}`, (of) => (of.kind === "controllerOf" ? undefined : { of })),
);

export const tapping: Text = [
  (["tap", "untap"] as const).map((verb) => [
    transitive(verb, {
      instruction: (what) => does(verb, what),
      event: (player, object) => ({ kind: PATTERNS[verb], object, player }),
    }),
    objectVerb(`become ${verb}ped`, { event: (object) => ({ kind: PATTERNS[verb], object }) }),
  ]),
  objectVerb("untap", { event: (object) => ({ kind: "becomesUntapped", object }) }),
  rule(effect, t`tap(s) or untap(s) ${objects}`, (what) => {
    const options = (["tap", "untap"] as const).map((kind) => ({ text: kind, effect: does(kind, what) }));
    return factsOf(what).plural || what.kind === "choose" ? undefined : { kind: "either", options };
  }),
  rule(clause, t`you may tap ${objects}`, (what) => {
    if (what.kind !== "choose" || typeof what.min !== "object" || what.min.kind !== "x") return undefined;
    // 107.3f: no cost says what X is, so the player chooses it.
    const pay = said<Effect>({ kind: "pay", cost: asCost(does("tap", what)), choosesX: true }, { end: 0 });
    return { kind: "may", effect: pay };
  }),
  payable("tap", "untap"),
  outcome("tap", () => ({ done: "tapped" })),
  outcome("untap", () => ({ done: "untapped" })),

  eventKind("becomesTapped", REPLACED_OR_FORBIDDEN, ({ object, player }) => ({ object, player })),
  eventKind("becomesUntapped", REPLACED_OR_FORBIDDEN, ({ object, player }) => ({ object, player })),

  rule(predicate, t`doesn't|don't untap during ${stepOwner} untap step(s)`, (owner) => (affected) => [
    { kind: "doesNotUntap", affected, ...owner },
  ]),
  rule(action, t`doesn't|don't untap during ${stepOwner} next untap step(s)`, (owner) => (what) => ({
    kind: "missUntap",
    what,
    ...owner,
  })),
  rule(action, t`doesn't|don't untap during its controller's next ${number} untap steps`, (times) => (what) => ({
    kind: "missUntap",
    what,
    times,
  })),
  rule(clause, t`during ${whose} next untap step, ${objects} doesn't|don't untap`, (of, what) => ({
    kind: "missUntap",
    what,
    of,
  })),
  rule(effect, t`simultaneously ${effect} and ${effect}`, (first, second) =>
    first.kind === "untap" && second.kind === "tap" ? { kind: "simultaneously", effects: [first, second] } : undefined,
  ),
  rule(clause, t`during your next untap step, as you untap your permanents, ${imperative}`, (does) => ({
    kind: "asYouUntap",
    later: does,
  })),
  rule(
    staticSentence,
    t`each player chooses ${list(cardType, "or", 2)} during their untap step. that player can untap only permanents of the chosen type this step`,
    (types) => [{ kind: "untapsOneType", types }],
  ),
  rule(clause, t`${players} simultaneously ${effect} and ${effect}`, (who, first, second) =>
    first.kind === "untap" && second.kind === "tap"
      ? doneBy(who, { kind: "simultaneously", effects: [first, second] })
      : undefined,
  ),
  rule(effect, t`tap(s) ${objects} for each ${perEach}`, (some, factor) => {
    const what = some.kind === "choose" ? soManyTimes(some, factor) : undefined;
    return what && said(does("tap", what), { done: "tapped" });
  }),
  rule(clause, t`${imperative}, or ${imperative}`, (first, second) =>
    first.kind === "tap" && second.kind === "untap"
      ? {
          kind: "either",
          options: [
            { text: "tap", effect: first },
            { text: "untap", effect: second },
          ],
        }
      : undefined,
  ),
  rule(staticSentence, t`you may choose not to untap ${objects} during your untap step`, (affected) => [
    { kind: "mayNotUntap", affected },
  ]),
  rule(
    playerPredicate,
    t`can't untap more than ${number} ${description} during their|your untap step(s)`,
    (most, permanents) => (players) => [{ kind: "untapLimit", players, permanents, most }],
  ),
  rule(
    staticSentence,
    t`untap ${objects} during each ${words({ "other player's": false, "opponent's": true })} untap step`,
    (affected, opponents) => [{ kind: "untapsWithOthers", affected, ...(opponents && { opponents }) }],
  ),
  rule(clause, t`tap ${objects} and it ${verbPhrase}`, (all, does) => {
    const name = "each one tapped";
    const more = all.kind === "each" && factsOf(all).distributive ? does(recalling(name)) : undefined;
    return more && inOrder({ kind: "tap", what: { kind: "bind", name, of: all } }, more);
  }),
];
