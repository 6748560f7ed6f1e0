import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.55a: exiles the source from its graveyard, haunting that creature. */
    haunt: { creature: Selector };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** 702.55b */
    haunted: NoFields;
  }
}
