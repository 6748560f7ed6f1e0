import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import type { Destination } from "../move/ir.ts";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** A permanent enters only if this is done first, and is put into its owner's graveyard otherwise. */
    entersOnlyIf: { effect: Effect };
    /** The same move goes somewhere else, and then any further instructions are followed. */
    moveElsewhere: Destination & {
      also?: Effect;
      /** Its owner reveals it first. */
      isRevealed?: true;
      /** "Instead of putting it into your graveyard": it does not apply once the object is going somewhere else. */
      insteadOf?: Zone;
    };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It is there, or went there as it left the battlefield. */
    wentTo: { zone: Zone };
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** The most of these that any one player owns. */
    mostByOnePlayer: { of: Selector };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** What an earlier instruction did, as far as it was this player who carried it out. */
    partOf: { of: Selector; player: Selector };
    /** All that it did, even while one of several players is acting. */
    wholeOf: { of: Selector };
  }
}
