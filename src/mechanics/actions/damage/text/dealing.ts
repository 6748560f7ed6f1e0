import type { Amount } from "../../../../ir/amount.ts";
import { asCost, recalling, simultaneous, when } from "../../../../ir/build.ts";
import type { Cost } from "../../../../ir/cost.ts";
import type { Effect } from "../../../../ir/effect.ts";
import { inOrder } from "../../../../ir/effect.ts";
import type { Selector } from "../../../../ir/selector.ts";
import { knownOf, sideOf } from "../../../../oracle/binding/knowledge.ts";
import {
  action,
  amend,
  amount,
  anything,
  asFilter,
  type Category,
  clause,
  condition,
  contains,
  costPhrase,
  count,
  elliptical,
  factsOf,
  joins,
  list,
  measure,
  not,
  objects,
  oneOf,
  outcome,
  perEach,
  phrase,
  pronoun,
  rider,
  rule,
  said,
  type Text,
  t,
  thatMuch,
  times,
  worded,
  words,
  X,
} from "../../../../oracle/index.ts";
import { measured, rounding, simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import { bareNoun } from "../../../../oracle/nouns/objects.ts";
import { hasKind, hasTarget } from "../../../../oracle/tree.ts";

/** "3 damage", "damage equal to its power". */
const damageAmount: Category<Amount> = oneOf<Amount>(
  t`${count} damage`,
  t`an additional ${count} damage`,
  t`[an amount of] damage equal to ${amount}`,
  phrase(t`${count} damage plus ${amount}`, (first, more): Amount => ({ kind: "sum", of: [first, more] })),
  phrase(t`half x damage ${rounding}`, (round): Amount => ({ kind: "quotient", of: X, by: 2, round })),
  words({ "(that damage|that amount of damage)": thatMuch({ unit: "damage" }) }),
);

interface DamageTo {
  readonly amount: Amount;
  readonly to: Selector;
}

const damageTo: Category<DamageTo> = oneOf<DamageTo>(
  phrase(t`${damageAmount} to ${anything}`, (size, to) => ({ amount: size, to })),
  phrase(t`damage to ${anything} equal to ${amount}`, (to, size) => ({ amount: size, to })),
  phrase(t`${count} damage to ${anything} for each ${perEach}`, (size, to, each) => ({
    amount: times(size, each),
    to,
  })),
);

function dealt(source: Selector, parts: readonly DamageTo[]): Effect {
  const effects = parts.map((each): Effect => ({ kind: "dealDamage", source, ...each }));
  return simultaneous(effects);
}

/** 601.2d: the targets, each of which must get at least 1. */
export function sharing(targets: Selector, total: Amount): Selector | undefined {
  const { slot } = factsOf(targets);
  return slot && said(targets, { slot: { ...slot, divide: total } });
}

function divided(source: Selector, total: Amount, among: Selector): Effect | undefined {
  const to = sharing(among, total);
  if (to) return { kind: "dealShares", source, to };
  if (among.kind !== "choose") return undefined;
  const anyNumber = among.min === 0 && among.max === "any";
  return anyNumber
    ? { kind: "divideDamage", source, amount: total, among: { kind: "each", filter: among.filter } }
    : undefined;
}

function countOfKind(tree: Effect, kind: Effect["kind"]): number {
  let found = 0;
  contains(tree, (node) => {
    if (node.kind === kind) found++;
    return false;
  });
  return found;
}

/** Changes the one instruction that deals damage. */
function amendOnly(before: Effect, change: (found: Effect<"dealDamage">) => Effect | undefined): Effect | undefined {
  return countOfKind(before, "dealDamage") === 1 ? amend(before, "dealDamage", change) : undefined;
}

export const withExcessToController = (before: Effect): Effect | undefined =>
  amendOnly(before, (found) =>
    factsOf(found.to).slot?.max === 1 ? { ...found, excessTo: { kind: "controllerOf", of: found.to } } : undefined,
  );

const conditionalDamageTo = phrase(
  t`${damageTo} if ${condition}`,
  ({ amount: ifSo, to }, test): DamageTo => ({
    amount: { kind: "depending", condition: test, ifSo, otherwise: 0 },
    to,
  }),
);

const sameSource = words({ "~": "self", "it|he|she": "same" });
const multiple = words({ "twice|double": 2, triple: 3 });
const CANT_BE_PREVENTED = words({ "[,] and the|that damage can't be prevented": true, "": false });

const dealtToPayer = (source: Selector, size: Amount): Cost =>
  asCost({ kind: "dealDamage", source, amount: size, to: { kind: "actor" } });

export const dealingDamage: Text = [
  rule(action, t`deal(s) ${list(damageTo, "and")}`, (parts) => (source) => dealt(source, parts)),
  rule(action, t`deal(s) ${damageTo} and the damage can't be prevented`, (one) => (source) => ({
    kind: "dealDamage",
    source,
    ...one,
    unpreventable: true,
  })),
  rule(
    action,
    t`deal(s) ${damageAmount} divided as you choose among ${anything}`,
    (total, among) => (source) => divided(source, total, among),
  ),
  rule(action, t`deal(s) ${damageAmount} divided evenly, rounded down, among ${anything}`, (total, to) => (source) => ({
    kind: "dealDamage",
    source,
    amount: total,
    to,
    evenly: true,
  })),
  outcome("dealDamage", () => ({ done: ["dealt", "dealt damage"], amount: "damage" })),
  outcome("dealShares", () => ({ done: ["dealt", "dealt damage"], amount: "damage" })),
  outcome("divideDamage", () => ({ done: ["dealt", "dealt damage"], amount: "damage" })),

  rule(
    elliptical,
    t`${sameSource} deals ${damageAmount} ${CANT_BE_PREVENTED}`,
    (who, size, unpreventable) => (replaced) =>
      amendOnly(replaced, (found) =>
        (who === "self" && found.source.kind !== "self") ||
        contains(size, (node) => factsOf(node).pronoun?.wants === "amount")
          ? undefined
          : { ...found, amount: size, ...(unpreventable ? { unpreventable } : {}) },
      ),
  ),
  rule(
    rider,
    t`the|this|that damage can't be prevented`,
    () => (before) => amendOnly(before, (found) => ({ ...found, unpreventable: true })),
  ),
  rule(rider, t`excess damage is dealt to that creature's controller instead`, () => withExcessToController),
  rule(clause, t`each of those ${bareNoun} deals damage equal to its ${measure} to the other`, ({ noun }, what) => {
    const [both, one] = [pronoun({ wants: "object", plural: true, noun }), recalling("each of two")] as const;
    const pair: Selector = recalling("the two");
    const hit: Effect = {
      kind: "dealDamage",
      source: one,
      amount: measured(what, one),
      to: { kind: "among", of: pair, filter: not(asFilter(one)) },
    };
    return { kind: "forEach", of: { kind: "bind", name: pair.name, of: both }, name: one.name, effect: hit };
  }),
  rule(
    action,
    t`deal(s) an amount of damage of your choice to ${anything}`,
    (to) => (source) =>
      inOrder(
        { kind: "remember", name: "damage chosen", effect: { kind: "chooseNumber", min: 0, max: "any" } },
        { kind: "dealDamage", source, amount: { kind: "recalled", name: "damage chosen" }, to },
      ),
  ),
  // The division is announced after the way of casting is (601.2b, 601.2d).
  rule(
    rider,
    t`if ${condition}, it|he|she|~ deals ${count} damage divided as you choose among (those permanents and/or players|them) instead`,
    (test, ifSo) => (before) =>
      amend(before, "dealShares", (found) => {
        const otherwise = factsOf(found.to).slot?.divide;
        const isAnnounced = hasKind(test, "paid", "x");
        const to =
          otherwise !== undefined && isAnnounced
            ? sharing(found.to, { kind: "depending", condition: test, ifSo, otherwise })
            : undefined;
        return to && { ...found, to };
      }),
  ),
  rule(rider, t`if ${condition}, excess damage is dealt to that creature's controller instead`, (test) => (before) => {
    const ifSo = withExcessToController(before);
    return ifSo && when(test, ifSo, before);
  }),
  rule(action, t`deal(s) ${list(conditionalDamageTo, "and", 2)}`, (parts) => (source) => dealt(source, parts)),

  // "Unless its controller has ~ deal 4 damage to them".
  rule(costPhrase, t`has|have ${objects} deal ${count} damage to them|you`, dealtToPayer),
  rule(
    elliptical,
    t`${sameSource} deals ${multiple} that [much] damage`,
    (who, factor) => (replaced) =>
      amendOnly(replaced, (found) =>
        who === "self" && found.source.kind !== "self" ? undefined : { ...found, amount: times(factor, found.amount) },
      ),
  ),
  joins((next) => /^[^—.]+ — [^.]*\binstead if\b/.test(next)),
  rule(simpleAmount, t`the amount of damage (it|he|she|~|they|those creatures) dealt to that player`, () =>
    thatMuch({ unit: "damage" }),
  ),
  rule(costPhrase, t`has|have ${objects} deal damage to them|you equal to ${amount}`, dealtToPayer),
  rule(clause, t`${worded(clause)} or ${worded(clause)}`, (first, second) =>
    [first, second].every(
      ({ value }) => value.kind === "dealDamage" && value.source.kind === "self" && !hasTarget(value),
    )
      ? { kind: "either", options: [first, second].map(({ value, text }) => ({ text, effect: value })) }
      : undefined,
  ),
  rule(action, t`deal(s) ${damageTo}, and ${damageTo}`, (first, second) => (source) => dealt(source, [first, second])),
  rule(
    elliptical,
    t`the creature you control deals ${multiple} that [much] damage`,
    (factor) => (replaced) =>
      amendOnly(replaced, (found) =>
        sideOf(knownOf(found.source)) === "yours" ? { ...found, amount: times(factor, found.amount) } : undefined,
      ),
  ),
];
