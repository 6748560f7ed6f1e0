import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** The ability's controller reveals the first card that they draw in a turn, as they draw it. */
    revealFirstDraw: { optional?: true };
  }
}
declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 603.11: a card is revealed by the source's own `revealFirstDraw`. Fills `object`. */
    revealsDraw: { object: Filter };
  }
}
