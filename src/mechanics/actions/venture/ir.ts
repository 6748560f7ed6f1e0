import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.49, and 701.49d with `into`. */
    venture: { into?: string };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 309.4c: the room of the source's dungeon that has this ability. */
    entersRoom: NoFields;
    completesDungeon: { player: Filter };
  }
}

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    completedDungeon: { player: Selector; name?: string };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    "venture into the dungeon": true;
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How many differently named dungeons the controller has completed. */
    differentDungeons: NoFields;
  }
}
