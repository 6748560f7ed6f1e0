import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 702.150a */
    compleated: NoFields;
  }
}
