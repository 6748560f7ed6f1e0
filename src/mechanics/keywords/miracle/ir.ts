import type { Cost } from "../../../ir/cost.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.94a */
    miracle: { cost: Cost };
  }
}
