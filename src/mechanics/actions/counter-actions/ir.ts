import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

export type CounterAction = "evolve" | "monstrosity";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    adapt: { amount: Amount };
    bolster: { amount: Amount };
    endure: { permanents: Selector; amount: Amount };
    monstrosity: { amount: Amount };
    proliferate: NoFields;
    timeTravel: NoFields;
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    monstrous: NoFields;
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`, `player` and `amount`. */
    counterAction: { action: CounterAction; object: Filter };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    adapt: true;
    blight: true;
    bolster: true;
    endure: true;
    proliferate: true;
    support: true;
    "time travel": true;
  }
}
