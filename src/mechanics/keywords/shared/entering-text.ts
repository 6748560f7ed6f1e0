import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import type { Replacement } from "../../../ir/static.ts";
import { inZone } from "../../../oracle/index.ts";

export const CREATURE: Filter = { kind: "type", type: "Creature" };
export const A_CREATURE = allOf(inZone("battlefield"), CREATURE);
export const YOURS: Filter = { kind: "controlledBy", player: YOU };
export const COLORS_SPENT: Amount = { kind: "manaSpent", on: SELF, take: "colors" };

export function asItEnters(change: Replacement, optional?: true): Ability {
  const event = { kind: "enters", object: IS_SELF } as const;
  return {
    kind: "static",
    text: "",
    effects: [{ kind: "replace", event, with: change, ...(optional ? { optional } : {}) }],
  };
}

export const entersWith = (amount: Amount): Ability =>
  asItEnters({ kind: "entersWithCounters", counter: "+1/+1", amount });
