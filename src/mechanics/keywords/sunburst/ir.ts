import type { Amount } from "../../../ir/amount.ts";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 702.44a */
    sunburst: { amount: Amount };
  }
}
