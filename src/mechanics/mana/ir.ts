import type { Amount } from "../../ir/amount.ts";
import type { Filter } from "../../ir/filter.ts";
import type { ManaCost } from "../../ir/mana-cost.ts";
import type { NoFields } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Color, ManaType } from "../../ir/terms.ts";
import "../../ir/mana.ts";

/** A description of single mana. */
export interface SortOfMana {
  readonly types?: readonly ManaType[];
  readonly snow?: true;
  readonly source?: Filter;
}

declare module "../../ir/amount.ts" {
  interface AmountKinds {
    /** Of the mana that fits and was spent to cast it: how much, of how many colours, or the most of one colour. */
    manaSpent: SortOfMana & { on: Selector; take: "mana" | "colors" | "commonest color" };
    /** 700.5, for the chosen colour. */
    devotionToChosen: { among: Selector };
    /** With `earlier`, a casting that is under way does not count. */
    castsFromCommand: { commander: Selector; earlier?: true };
    unspentMana: { of: Selector; types: readonly ManaType[] };
    /** How much mana of this type was spent on the source's X. */
    spentOnX: { type: ManaType };
  }
}

declare module "../../ir/condition.ts" {
  interface ConditionKinds {
    /** 903.4f */
    inCommanderIdentity: { color: Color };
    /** By the ability that asks. */
    addedManaThisTurn: NoFields;
  }
}

declare module "../../ir/effect.ts" {
  interface EffectKinds {
    /** The actor, or `everyone` in turn from the actor on. Its outcome's amount is the total. */
    payAnyMana: {
      everyone?: true;
      /** What is paid any number of times, if not {1}. The amount is then how many times. */
      unit?: ManaCost;
      most?: Amount;
      /** The amount is the X that later instructions use (107.3f). */
      choosesX?: true;
    };
    /** The actor activates one of each, if they can. */
    activateManaAbilities: { of: Selector };
    /** 106.13 */
    takeMana: { from: Selector };
  }
}
