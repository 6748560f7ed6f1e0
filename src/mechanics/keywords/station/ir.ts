import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    /** 702.184c: a creature's power, unless an effect has it station with something else. */
    stationPower: NoFields;
  }
}
