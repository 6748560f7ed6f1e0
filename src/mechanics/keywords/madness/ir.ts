import type { Cost } from "../../../ir/cost.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    madness: true;
    miracle: true;
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 702.35a */
    madness: { cost: Cost };
  }
  interface StaticKinds {
    /** 702.94a */
    miracle: { cost: Cost };
  }
}
