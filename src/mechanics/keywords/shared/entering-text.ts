import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { onEntering, withEffects } from "../../../ir/build.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Replacement } from "../../../ir/static.ts";

export const COLORS_SPENT: Amount = { kind: "manaSpent", on: SELF, take: "colors" };

export function asItEnters(change: Replacement, optional?: true): Ability {
  return withEffects([{ ...onEntering(change), ...(optional && { optional }) }]);
}

export const entersWith = (amount: Amount): Ability =>
  asItEnters({ kind: "entersWithCounters", counter: "+1/+1", amount });
