/** 601.2c: "for each opponent, … target creature that player controls" is one set of targets, no two of one player. */

import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { sortOf } from "../../../oracle/binding/knowledge.ts";
import {
  contains,
  each,
  factsOf,
  isKind,
  phrase,
  placedAs,
  pronoun,
  rewrite,
  rule,
  said,
  sentence,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { playersNoun } from "../../../oracle/nouns/players.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { passage, plain } from "./sentences.ts";

const isThatPlayer = (node: object): boolean => factsOf(node).pronoun?.wants === "player";

/** Whether it speaks, outside its targets' descriptions and after `from`, of one object. */
export const speaksOfOne = (effect: Effect, from: number): boolean =>
  contains(effect, (node) => {
    const { pronoun: wanted, slot, at = 0 } = factsOf(node);
    return slot || "abilities" in node ? "skip" : wanted?.wants === "object" && wanted.plural === false && at >= from;
  });

/** "It", said where the node stands. */
const itAt = (node: object): Selector => {
  const { at = 0, end = 0 } = factsOf(node);
  return said(pronoun({ wants: "object", plural: false }), { as: "noun", at, end });
};

/** `anyNumber` lets players be left out. Undefined if the instruction has no target that is one player's. */
export function targetForEachPlayer(players: Selector, effect: Effect, anyNumber = false): Effect | undefined {
  if (players.kind !== "each" || sortOf(players.filter) !== "player") return undefined;
  const found: Selector[] = [];
  contains(effect, (node) => {
    const { slot } = factsOf(node);
    if (isKind<Selector>(node, "target") && slot?.max === 1 && !slot.together && contains(slot, isThatPlayer))
      found.push(node);
    return false;
  });
  const [one] = found;
  const slot = one && factsOf(one).slot;
  if (!one || !slot) return undefined;
  const forEach = hasKind(slot.filter, "card") ? "owner" : "controller";
  const widened = (target: Selector): Selector => {
    const single = factsOf(target).slot ?? slot;
    const own = said<Selector>({ kind: "target", slot: -1 }, { ownSlot: true });
    const filter = rewrite(single.filter, (part) => (isThatPlayer(part) ? each(players.filter) : undefined));
    const holders: Selector = { kind: `${forEach}Of`, of: own };
    const together: Condition = { kind: "compare", left: countOf(holders), comparison: "=", right: countOf(own) };
    const min: Amount = single.min === 0 || anyNumber ? 0 : countOf(each(players.filter));
    return said(target, { slot: { filter, min, max: "any", together, forEach }, plural: true });
  };
  const isTarget = (node: unknown): node is Selector => found.some((target) => target === node);
  const together = rewrite(effect, (node) => (isTarget(node) ? widened(node) : undefined));
  if (!contains(together, isThatPlayer) && !speaksOfOne(effect, factsOf(one).end ?? 0)) return together;
  if (new Set(found).size > 1) return undefined;
  // The rest of the sentence is said of each target, and of the player whose it is.
  const ofEach = rewrite(effect, (node) =>
    isTarget(node) ? itAt(node) : isThatPlayer(node) ? { kind: `${forEach}Of`, of: itAt(node) } : undefined,
  );
  const { at = 0, end = 0 } = factsOf(players);
  return { kind: "forEach", of: said(widened(one), { at, end }), name: "", effect: ofEach };
}

const somePlayers = placedAs("noun", phrase(t`any number of ${playersNoun}`, each));

export const targetsForEach: Text = [
  rule(plain, t`for ${somePlayers}, ${plain}`, (players, effect) => targetForEachPlayer(players, effect, true)),
  // After such targets are only chosen, "that creature" is each in turn.
  rule(passage, t`${passage}. ${sentence}`, (before, next) => {
    const last = before.at(-1);
    return last?.kind === "select" &&
      factsOf(last.of).slot?.forEach &&
      factsOf(last.of).slot?.max !== 1 &&
      next.kind !== "forEach" &&
      speaksOfOne(next, 0)
      ? [...before.slice(0, -1), { kind: "forEach", of: last.of, name: "", effect: next }]
      : undefined;
  }),
];
