import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Cost } from "../../../ir/cost.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Comparison } from "../../../ir/terms.ts";

export type FlipResult = "win" | "lose" | "heads" | "tails";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 705 */
    flipCoins: {
      amount: Amount | "until one is lost";
      /** One coin is for each of these. */
      for?: Selector;
      /** It stops early at the first flip that is lost. */
      stopsAtLoss?: true;
    };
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
    /** How many of the results are such, or how many different ones there are. */
    results: { made: Condition; that: "odd" | "even" | "different" | number };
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
      /** Its natural result is the highest that the die has. */
      highest?: true;
    };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** The controller flips one more coin for each, or rolls one more die, and ignores one (706.6). */
    secondChance: { of: "coins" | "dice" };
    /** 705.3: the first coins that its controller flips together in a turn come up heads, and those flips are won. */
    winsFirstFlips: NoFields;
    /** The next time that the player rolls dice they roll one more, and the effect's controller picks one to ignore. */
    extraDie: { player: Selector };
    /** 706.2a: its controller may pay to raise or lower each of their results by this much. */
    adjustsRoll: { cost: Cost; by: number; onceEachTurn?: true };
  }
}
declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** The coin that was flipped for it, or by it, came out so. */
    ownCoin: { made: Condition; result: FlipResult };
    /** Of several players who rolled, nobody had a higher result. */
    rolledHighest: { made: Condition };
  }
}
