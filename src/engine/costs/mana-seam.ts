import type { Ability, ActivatedAbility } from "../../ir/ability.ts";
import type { Cost } from "../../ir/cost.ts";
import type { ManaCost } from "../../ir/mana-cost.ts";
import type { Context } from "../context.ts";
import { type Refusal, refusal } from "../illegal.ts";
import { carryOut } from "../stack/resolve.ts";
import type { ObjectId } from "../state/ids.ts";

export interface Bill {
  readonly mana: ManaCost;
  readonly purpose:
    | { readonly for: "cast"; readonly object: ObjectId }
    | { readonly for: "activate"; readonly object: ObjectId; readonly ability: ActivatedAbility }
    | { readonly for: "special"; readonly object: ObjectId; readonly action: string }
    | { readonly for: "other" };
  readonly rest: Cost;
  readonly asAny?: "color" | "type";
}

export function whyNotPayMana(_ctx: Context, bill: Bill): Refusal | undefined {
  return bill.mana.length > 0 ? refusal("Mana can't be paid yet.", "601.2h") : undefined;
}
export const payMana = (_ctx: Context, _bill: Bill): { life: number } => ({ life: 0 });
export const isManaAbility = (_ability: Ability): boolean => false;
export const resolveManaAbility: typeof carryOut = (ctx, parts) => carryOut(ctx, parts);
