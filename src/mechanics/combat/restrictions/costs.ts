/** "Can't attack unless its controller pays" (508.1h, 509.1d). */

import type { Amount } from "../../../ir/amount.ts";
import { CANDIDATE, CREATURE, paying } from "../../../ir/build.ts";
import type { CombatRole } from "../../../ir/combat.ts";
import type { Cost } from "../../../ir/cost.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  amount,
  asFilter,
  type Category,
  contains,
  costPhrase,
  each,
  oneOf,
  opt,
  phrase,
  plural,
  predicate,
  rule,
  singular,
  specific,
  type Text,
  t,
  words,
  X,
} from "../../../oracle/index.ts";
import { canonical, withPronounAs } from "../../../oracle/tree.ts";
import { defender } from "../attacking/events.ts";

export const roles: Category<readonly CombatRole[]> = words({
  attack: ["attack"],
  block: ["block"],
  "attack or block": ["attack", "block"],
});

interface Payment {
  readonly cost: Cost;
  readonly times: Amount;
}

const hasX = (cost: Cost): boolean => contains(cost, (node) => node.symbol === "x");

/** Each creature is charged by itself, which is all that these words say. */
const EACH =
  "for each (of those creatures|attacking creature they control|blocking creature they control|creature they control that's attacking you|creature they control that's attacking you or a planeswalker you control|creature they control that's attacking a planeswalker you control|creature they control that's blocking it)";
const perCreature = words({ [EACH]: true });

const plainPayment = phrase(t`${costPhrase}`, (cost): Payment | undefined =>
  hasX(cost) ? undefined : { cost, times: 1 },
);
const ONE: Cost = paying([{ symbol: "generic", amount: 1 }]);
const paymentForEach = oneOf<Payment>(
  phrase(t`${plainPayment} ${perCreature}`, (payment, each) => (each ? payment : undefined)),
  phrase(t`pays {X} ${perCreature}`, (each) => (each ? { cost: ONE, times: X } : undefined)),
);

const charge = (all: readonly CombatRole[], against: Filter | null, payment: Payment, affected: Selector): Static[] =>
  all.map((role) => ({ kind: "combatCost", affected, role, ...(against ? { against } : {}), ...payment }));

const isOne = (affected: Selector): boolean => affected.kind === "self" || affected.kind === "attached";

export const combatCosts: Text = [
  rule(
    predicate,
    t`can't ${roles} ${opt(defender)} unless their controller ${paymentForEach}`,
    (all, against, payment) => (affected) => charge(all, against, payment, affected),
  ),
  rule(
    predicate,
    t`can't ${roles} unless its controller ${plainPayment}`,
    (all, payment) => (affected) => (isOne(affected) ? charge(all, null, payment, affected) : undefined),
  ),
  rule(
    predicate,
    t`can't ${roles} unless you ${plainPayment}`,
    (all, payment) => (affected) => (affected.kind === "self" ? charge(all, null, payment, affected) : undefined),
  ),
  rule(
    predicate,
    t`can't be blocked unless defending player ${paymentForEach}`,
    (payment) => (affected) => charge(["block"], asFilter(affected), payment, each(CREATURE)),
  ),
  specific(
    rule(
      predicate,
      t`can't ${roles} ${opt(defender)} unless its controller pays {X}, where x is ${amount}`,
      (all, against, size) => (affected) => {
        const times = withPronounAs(size, "object", CANDIDATE);
        return affected.kind === "each" ? charge(all, against, { cost: ONE, times }, affected) : undefined;
      },
    ),
  ),
  rule(
    predicate,
    t`can't block ${plural} unless you ${plainPayment}`,
    (against, payment) => (affected) =>
      affected.kind === "self" ? charge(["block"], against, payment, affected) : undefined,
  ),
  rule(
    predicate,
    t`can't attack unless their controller ${plainPayment} for each ${singular} they control that's attacking`,
    (payment, same) => (affected) =>
      affected.kind === "each" && canonical(affected.filter) === canonical(same)
        ? charge(["attack"], null, payment, affected)
        : undefined,
  ),
];
