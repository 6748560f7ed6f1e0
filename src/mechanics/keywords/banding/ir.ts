import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.22b */
    bandsWithOther: { quality: Filter };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It is in one attacking band with another creature, which fits (702.22c). */
    bandedWith: { partner: Filter };
  }
}
