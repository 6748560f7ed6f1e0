import type { Filter } from "../../../ir/filter.ts";

/** Designations that one player at a time has, and that combat damage takes away (725, 726). */
export type Title = "monarch" | "initiative";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    takeTitle: { title: Title };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    titleHolder: { title: Title };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`. */
    takesTitle: { title: Title; player: Filter };
  }
}
