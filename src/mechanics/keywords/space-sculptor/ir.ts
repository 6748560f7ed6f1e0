import type { Filter } from "../../../ir/filter.ts";

/** 702.158b */
export const SECTORS = ["alpha", "beta", "gamma"] as const;
export type Sector = (typeof SECTORS)[number];

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    inSector: { sector: Sector };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** 702.158d: all that fit in the one sector that the actor chooses. */
    chosenSector: { all: Filter };
  }
}
