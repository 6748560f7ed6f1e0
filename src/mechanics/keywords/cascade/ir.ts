import type { Amount } from "../../../ir/amount.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    cascade: true;
    ripple: true;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.85a */
    cascade: NoFields;
    /** 701.57. Its outcome is the discovered card. */
    discover: { manaValue: Amount };
    /** 702.60a */
    ripple: { count: number };
  }
}

declare module "../../actions/keyword-action/ir.ts" {
  interface KeywordActions {
    discover: true;
  }
}
