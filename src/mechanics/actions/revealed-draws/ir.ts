import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** The ability's controller reveals the first card that they draw in a turn, as they draw it. */
    revealFirstDraw: { optional?: true };
    /** These players reveal each card as they draw it. */
    revealDraws: { players: Selector };
  }
}
declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 603.11: a card is revealed by the source's own `revealFirstDraw` or `revealDraws`. Fills `object`. */
    revealsDraw: { object: Filter };
  }
}
