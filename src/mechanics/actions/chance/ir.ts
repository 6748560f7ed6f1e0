import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Comparison } from "../../../ir/terms.ts";

export type FlipResult = "win" | "lose" | "heads" | "tails";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 705 */
    flipCoins: { amount: Amount | "until one is lost" };
    /** 706. Its outcome's amount is the total of the results, or with `keep` that one result. */
    rollDice: { sides: number; amount: Amount; plus?: Amount; keep?: "highest" | "chosen" };
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How many flips of the instruction that `made` speaks of came out so. */
    flips: { made: Condition; result: FlipResult };
    /** Of two dice, the result that was not chosen. */
    otherResult: { made: Condition };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`. */
    flipsCoin: { player: Filter; result?: FlipResult };
    /** Fills `player`, and `amount` with the result. */
    rollsDie: {
      player: Filter;
      /** 701.52a */
      toVisit?: true;
      result?: { readonly comparison: Comparison; readonly amount: number; readonly natural?: true };
    };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** The controller flips one more coin for each, or rolls one more die, and ignores one (706.6). */
    secondChance: { of: "coins" | "dice" };
  }
}
