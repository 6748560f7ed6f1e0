import type { Amount } from "../../../ir/amount.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { sortOf } from "../../../oracle/binding/knowledge.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  anything,
  contains,
  description,
  each,
  factsOf,
  located,
  oneOf,
  perEach,
  phrase,
  rewrite,
  rule,
  said,
  t,
  zonesOf,
} from "../../../oracle/index.ts";
import { doneThisWay } from "../../../oracle/nouns/objects.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { anyoneDid } from "../../../oracle/nouns/this-way.ts";
import { placed } from "../../../oracle/said.ts";
import { passage, plain } from "./sentences.ts";
import { targetForEachPlayer } from "./targets-for-each.ts";
import { scaled } from "./variables.ts";

/** "For each card" does not mean every card in the game. */
const isAnywhere = (filter: Filter): boolean =>
  sortOf(filter) === "object" && zonesOf(filter).length === 0 && !contains(filter, ({ kind }) => kind === "is");

const forEachOf = oneOf<Selector>(
  phrase(t`of ${anything}`, (some) => (factsOf(some).plural && some.kind !== "choose" ? some : undefined)),
  located(
    phrase(t`${oneOf(description, playerNoun)}`, (filter) => (isAnywhere(filter) ? undefined : each(filter))),
    (all, span) => placed(said(all, { plural: true, distributive: true }), "noun", span),
  ),
  located(doneThisWay, (all, span) => placed(said(all, { plural: true, distributive: true }), "noun", span)),
);

/** Counters for the same recipients, or like tokens, come in one event, which a replacement effect changes only once. */
function repeated(effect: Effect, times: Amount): Effect | undefined {
  const isOneEvent =
    (effect.kind === "putCounters" || effect.kind === "create") && !contains(effect, ({ kind }) => kind === "choose");
  return isOneEvent ? scaled(effect, times) : { kind: "repeat", times, effect, atOnce: true };
}

const doers = located(
  phrase(t`a ${playerNoun} does`, (filter) => each(allOf(filter, anyoneDid<Filter>({ kind: "doer", name: "" })))),
  (all, span) => placed(said(all, { plural: true, distributive: true }), "noun", span),
);

export const forEachRules: Text = [
  rule(
    plain,
    t`for each ${forEachOf}, ${plain}`,
    (of, effect) => targetForEachPlayer(of, effect) ?? { kind: "forEach", of, name: "", effect },
  ),
  rule(plain, t`for each ${perEach}, ${plain}`, (times, effect) =>
    // A target there would be another one for each time (601.2c).
    (typeof times === "object" && times.kind === "count") || contains(effect, (node) => !!factsOf(node).slot)
      ? undefined
      : repeated(effect, times),
  ),
  // 601.2c: their number is settled as the targets are chosen.
  rule(plain, t`for each ${perEach}, ${plain}`, (max, effect) => {
    if (typeof max !== "object" || max.kind !== "measured") return undefined;
    const changed = rewrite(effect, (node) => {
      const { slot } = factsOf(node);
      return slot?.min === 0 && slot.max === 1 ? said(node, { slot: { ...slot, max }, plural: true }) : undefined;
    });
    return changed === effect ? undefined : changed;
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
];
