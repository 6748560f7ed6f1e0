import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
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
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { doneThisWay } from "../../../oracle/nouns/objects.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { placed } from "../../../oracle/said.ts";
import { plain } from "./sentences.ts";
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

/** "For each opponent, destroy up to one target creature that player controls": any number, no two of one player. */
function targetForEachPlayer(players: Selector, effect: Effect): Effect | undefined {
  if (players.kind !== "each" || sortOf(players.filter) !== "player") return undefined;
  const isThatPlayer = (node: object): boolean => factsOf(node).pronoun?.wants === "player";
  const own = said<Selector>({ kind: "target", slot: -1 }, { ownSlot: true });
  const changed = rewrite(effect, (node) => {
    const { slot } = factsOf(node);
    if (slot?.min !== 0 || slot.max !== 1 || slot.together || !contains(slot, isThatPlayer)) return undefined;
    const filter = rewrite(slot.filter, (part) => (isThatPlayer(part) ? each(players.filter) : undefined));
    const forEach = contains(filter, ({ kind }) => kind === "card") ? "owner" : "controller";
    const holders: Selector = { kind: `${forEach}Of`, of: own };
    const together: Condition = { kind: "compare", left: countOf(holders), comparison: "=", right: countOf(own) };
    return said(node, { slot: { filter, min: 0, max: "any", together, forEach }, plural: true });
  });
  return changed === effect || contains(changed, isThatPlayer) ? undefined : changed;
}

/** Counters for the same recipients, or like tokens, come in one event, which a replacement effect changes only once. */
function repeated(effect: Effect, times: Amount): Effect | undefined {
  const isOneEvent =
    (effect.kind === "putCounters" || effect.kind === "create") && !contains(effect, ({ kind }) => kind === "choose");
  return isOneEvent ? scaled(effect, times) : { kind: "repeat", times, effect, atOnce: true };
}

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
];
