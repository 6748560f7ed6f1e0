/** "Can't attack unless its controller pays" (508.1h, 509.1d). */
import type { Amount } from "../../../ir/amount.ts";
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
  predicate,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { defender } from "../attacking/events.ts";
import { CREATURE } from "../attacking/ir.ts";

export const roles: Category<readonly CombatRole[]> = words({
  attack: ["attack"],
  block: ["block"],
  "attack or block": ["attack", "block"],
});

interface Toll {
  readonly cost: Cost;
  readonly times: Amount;
}

const hasX = (cost: Cost): boolean => contains(cost, (node) => node.symbol === "x");

/** Each creature is charged by itself, which is all that these words say. */
const EACH =
  "for each (of those creatures|attacking creature they control|blocking creature they control|creature they control that's attacking you|creature they control that's attacking you or a planeswalker you control|creature they control that's attacking a planeswalker you control|creature they control that's blocking it)";
const perCreature = words({ [EACH]: true });

const plainToll = phrase(t`${costPhrase}`, (cost): Toll | undefined => (hasX(cost) ? undefined : { cost, times: 1 }));
const ONE: Cost = [{ kind: "mana", mana: [{ symbol: "generic", amount: 1 }] }];
const tollForEach = oneOf<Toll>(
  phrase(t`${plainToll} ${perCreature}`, (toll, each) => (each ? toll : undefined)),
  phrase(t`pays {X} ${perCreature}, where x is ${amount}`, (each, times) => (each ? { cost: ONE, times } : undefined)),
);

const charge = (all: readonly CombatRole[], against: Filter | null, toll: Toll, affected: Selector): Static[] =>
  all.map((role) => ({ kind: "combatCost", affected, role, ...(against ? { against } : {}), ...toll }));

const isOne = (affected: Selector): boolean => affected.kind === "self" || affected.kind === "attached";

export const combatCosts: Text = [
  rule(
    predicate,
    t`can't ${roles} ${opt(defender)} unless their controller ${tollForEach}`,
    (all, against, toll) => (affected) => charge(all, against, toll, affected),
  ),
  rule(
    predicate,
    t`can't ${roles} unless its controller ${plainToll}`,
    (all, toll) => (affected) => (isOne(affected) ? charge(all, null, toll, affected) : undefined),
  ),
  rule(
    predicate,
    t`can't ${roles} unless you ${plainToll}`,
    (all, toll) => (affected) => (affected.kind === "self" ? charge(all, null, toll, affected) : undefined),
  ),
  rule(
    predicate,
    t`can't be blocked unless defending player ${tollForEach}`,
    (toll) => (affected) => charge(["block"], asFilter(affected), toll, each(CREATURE)),
  ),
];
