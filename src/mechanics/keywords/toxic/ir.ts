import type { NoFields } from "../../../ir/node.ts";
import "../../../ir/static.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.164a */
    toxic: { amount: number };
  }
}

declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    /** 702.164b */
    toxicValue: NoFields;
  }
}
