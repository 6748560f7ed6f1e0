import type { Amount } from "../../../../ir/amount.ts";
import type { NoFields } from "../../../../ir/node.ts";

declare module "../../../../ir/effect.ts" {
  interface EffectKinds {
    /** 706.8a: rolls the dice, and notes each result on the source. */
    rollAndStore: { sides: number; amount: Amount };
    /** 706.8b: of any number of the source's results. */
    rerollStored: NoFields;
  }
}

declare module "../../../../ir/amount.ts" {
  interface AmountKinds {
    /** The most of the source's stored results that have one value. */
    storedAlike: NoFields;
  }
}
