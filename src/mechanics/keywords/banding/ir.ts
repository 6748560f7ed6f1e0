import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.22b */
    bandsWithOther: { quality: Filter };
  }
}
