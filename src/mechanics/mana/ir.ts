import type { Filter } from "../../ir/filter.ts";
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
    /** How much of the mana that was spent to activate the resolving ability fits. */
    activationMana: SortOfMana;
    /** 700.5, for the chosen colour. */
    devotionToChosen: { among: Selector };
    castsFromCommand: { commander: Selector };
    unspentMana: { of: Selector; types: readonly ManaType[] };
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
    payAnyMana: { everyone?: true };
  }
}

declare module "../../ir/filter.ts" {
  interface FilterKinds {}
}
