import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How often the source can boast this turn (702.142a). */
    boastsAllowed: NoFields;
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** In the turns of the effect's controller. */
    boastsTwice: { affected: Selector };
  }
}
