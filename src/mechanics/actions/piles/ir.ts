import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 700.3: the actor makes two piles. */
    separate: { objects: Selector };
    /** The actor picks one of them. */
    choosePile: NoFields;
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The pile of `of` that has been picked. If none has, `chooser` or else the actor picks now. */
    pile: { of: Selector; chooser?: Selector };
    /** What is left of `among` once `choice` is made: "chooses two lands, then sacrifices the rest". */
    unchosen: { choice: Selector; among: Filter };
  }
}
