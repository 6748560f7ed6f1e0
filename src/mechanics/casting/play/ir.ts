import type { Amount } from "../../../ir/amount.ts";
import type { Manner } from "../../../ir/casting.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /**
     * 608.2g: casts, or plays, during the resolution. `spell` is what each must be as a spell. Several cards are
     * offered one at a time. Its outcome is the spells and lands.
     */
    play: {
      cards: Selector;
      what: "spells" | "both";
      spell?: Filter;
      manner?: Manner;
      /** The most that the spells' mana values may add up to. */
      totalManaValue?: Amount;
      onePerOwner?: true;
      /** Each card's suspend cost is its alternative cost. */
      forSuspendCost?: true;
    };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 611.2f: the next spell that fits gets these effects, in which it is recalled as "object". */
    nextSpell: {
      spell: Filter;
      effects: readonly Static[];
      /** It is not used up. */
      each?: true;
    };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** A spell or land that was played by the permission which the same ability gives. */
    playedThisWay: NoFields;
    /** A land that is entering because such a player is playing it (305.1). */
    beingPlayed: { by: Filter };
  }
}

export const FREE: Manner = { cost: [] };
