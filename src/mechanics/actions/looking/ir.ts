import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** Turns cards in exile face up. */
    turnUpInExile: { cards: Selector };
  }
}
declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 406.3: the ability's controller may look at these exiled cards, and goes on being able to. */
    mayLookInExile: { cards: Selector };
  }
}
