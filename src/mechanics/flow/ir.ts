import type { Effect } from "../../ir/effect.ts";
import type { NoFields } from "../../ir/node.ts";

declare module "../../ir/effect.ts" {
  interface EffectKinds {
    /** Counts one more for this ability of this object, for the rest of the turn. */
    tally: NoFields;
    /** Follows the instructions, and again each time that they reach `again`. */
    process: { effect: Effect };
    /** "Repeat this process". */
    again: {
      /** The actor chooses whether to. */ optional?: true;
      /** It has no effect in the second round. */ once?: true;
    };
  }
}

declare module "../../ir/amount.ts" {
  interface AmountKinds {
    /** How many times this ability's `tally` has been reached this turn. */
    tallied: NoFields;
  }
}
