import type { Manner } from "../../../ir/casting.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { ManaCost } from "../../../ir/mana-cost.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.23. It is done if a library was searched. `either` is "and/or": not all the zones need be. */
    search: { of: Selector; zones: readonly Zone[]; objects: Selector; either?: true };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** A search of a library, or of the player's `own`. Fills `player`. */
    searches: {
      player: Filter;
      own?: true;
      /** A spell or ability that the player controls has them do it. */ byOwnEffect?: true;
    };
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 701.23f */
    searchTop: { count: number };
  }

  interface StaticKinds {
    /** 723.2: the ability's controller controls these players while they search their own libraries. */
    controlSearches: { players: Selector };
    /** These players exile what they find in searching their own libraries, and the ability's controller may play it. */
    exileFinds: { players: Selector; manner: Manner };
    /** It is read off the card in the library. */
    castWhileSearching: NoFields;
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** Its mana cost is exactly this. */
    manaCost: { mana: ManaCost };
    /** An Aura card that could be attached to this, or to what it last was. */
    couldEnchant: { host: Selector };
  }
}
