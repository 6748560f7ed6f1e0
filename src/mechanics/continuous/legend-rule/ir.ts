import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** The legend rule (704.5j) leaves out the permanents that fit. */
    outsideLegendRule: { permanents: Filter };
  }
}
