import type { Amount } from "../../../ir/amount.ts";
import { doneBy, recalling, when } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { sortOf } from "../../../oracle/binding/knowledge.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  anything,
  condition,
  contains,
  description,
  each,
  factsOf,
  oneOf,
  perEach,
  phrase,
  placedAs,
  players,
  pronoun,
  rewrite,
  rule,
  said,
  t,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { doneThisWay } from "../../../oracle/nouns/objects.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { anyoneDid } from "../../../oracle/nouns/this-way.ts";
import { hasKind, hasPronoun, hasTarget, rewriteSome, withPronounAs } from "../../../oracle/tree.ts";
import { thirdPerson } from "./clauses.ts";
import { passage, plain } from "./sentences.ts";
import { speaksOfOne, targetForEachPlayer } from "./targets-for-each.ts";
import { scaled } from "./variables.ts";

/** "For each card" does not mean every card in the game. */
const isAnywhere = (filter: Filter): boolean =>
  sortOf(filter) === "object" && zonesOf(filter).length === 0 && !hasKind(filter, "is");

const forEachOf = oneOf<Selector>(
  placedAs("noun", words({ one: pronoun({ wants: "object", plural: true }) })),
  phrase(t`of ${anything}`, (some) => (factsOf(some).plural && some.kind !== "choose" ? some : undefined)),
  placedAs(
    "noun",
    phrase(t`${oneOf(description, playerNoun)}`, (filter) => (isAnywhere(filter) ? undefined : each(filter))),
    { plural: true, distributive: true },
  ),
  placedAs("noun", doneThisWay, { plural: true, distributive: true }),
);

/** Counters for the same recipients, or like tokens, come in one event, which a replacement effect changes only once. */
function repeated(effect: Effect, times: Amount): Effect | undefined {
  const isOneEvent = (effect.kind === "putCounters" || effect.kind === "create") && !hasKind(effect, "choose");
  return isOneEvent ? scaled(effect, times) : { kind: "repeat", times, effect, atOnce: true };
}

const doers = placedAs(
  "noun",
  phrase(t`a ${playerNoun} does`, (filter) => each(allOf(filter, anyoneDid<Filter>({ kind: "doer", name: "" })))),
  { plural: true, distributive: true },
);

/** Cards of one description, one for each of some objects, are found in a single search and then moved together. */
function inOneSearch(of: Selector, effect: Effect): Effect | undefined {
  const [search, ...rest] = effect.kind === "sequence" ? effect.effects : [];
  const isOfPlayers = of.kind === "each" && sortOf(of.filter) === "player";
  if (search?.kind !== "search" || isOfPlayers || hasPronoun(search)) return undefined;
  const widened = rewrite(search, (node) =>
    node.kind === "choose" && node.max === 1 ? { ...node, max: countOf(of) } : undefined,
  );
  return { kind: "sequence", effects: [widened, ...rest] };
}

export const forEachRules: Text = [
  rule(
    plain,
    t`for each ${forEachOf}, ${plain}`,
    (of, effect) =>
      targetForEachPlayer(of, effect) ?? inOneSearch(of, effect) ?? { kind: "forEach", of, name: "", effect },
  ),
  rule(plain, t`for each ${perEach}, ${plain}`, (times, effect) =>
    // A target there would be another one for each time (601.2c).
    (typeof times === "object" && times.kind === "count") || hasTarget(effect) ? undefined : repeated(effect, times),
  ),
  // 601.2c: their number is settled as the targets are chosen.
  rule(plain, t`for each ${perEach}, ${plain}`, (max, effect) => {
    if (typeof max !== "object" || max.kind !== "measured") return undefined;
    return rewriteSome(effect, (node) => {
      const { slot } = factsOf(node);
      return slot?.min === 0 && slot.max === 1 ? said(node, { slot: { ...slot, max }, plural: true }) : undefined;
    });
  }),
  // After an offer to each player, "that player" is each one who took it.
  rule(passage, t`${passage}. if ${doers}, ${plain}`, (before, of, effect) => {
    const last = before.at(-1);
    const isOfThatPlayer =
      effect.kind === "continuous" && contains(effect, (node) => factsOf(node).pronoun?.wants === "player");
    return last?.kind === "by" && last.effect.kind === "may" && isOfThatPlayer
      ? [...before, { kind: "forEach", of, name: "", effect }]
      : undefined;
  }),
  // One target player mills for them all.
  rule(plain, t`for each ${perEach}, ${players} mills a card`, (count, who) =>
    typeof count === "object" && count.kind !== "count" && factsOf(who).slot
      ? doneBy(who, { kind: "mill", count })
      : undefined,
  ),
  // A question about one round of the loop is asked in each round.
  rule(passage, t`${passage}. if ${condition}, ${plain}`, (before, test, does) => {
    const loop = before.at(-1);
    if (loop?.kind !== "forEach") return undefined;
    const isOfRound = contains(test, (node) => factsOf(node).pronoun?.wants === "outcome")
      ? loop.effect.kind === "by" && loop.effect.effect.kind === "may" && speaksOfOne(does, 0)
      : loop.effect.kind === "putCounters" && speaksOfOne(when(test, inOrder()), 0);
    return isOfRound
      ? [...before.slice(0, -1), { ...loop, effect: inOrder(loop.effect, when(test, does)) }]
      : undefined;
  }),
  rule(plain, t`the controller of each ${forEachOf} ${thirdPerson}`, (of, does) => {
    const name = "each controlled";
    const one: Selector = recalling(name);
    const own = withPronounAs(does, "object", one);
    return own === does
      ? undefined
      : {
          kind: "forEach",
          of,
          name,
          effect: doneBy({ kind: "controllerOf", of: one }, own),
        };
  }),
];
