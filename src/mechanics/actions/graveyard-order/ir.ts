import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The cards that fit and lie nearest the top of a graveyard, or its bottom (404.2). */
    endOfGraveyard: { player: Selector; fitting: Filter; count: number; end: "top" | "bottom" };
    /** The cards that lie above these in their graveyard, or only the next one. */
    aboveInGraveyard: { card: Selector; directly?: true };
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The actor puts their graveyard in any order. */
    reorderGraveyard: NoFields;
    /** The actor's graveyard is put in a random order. */
    shuffleGraveyard: NoFields;
  }
}
