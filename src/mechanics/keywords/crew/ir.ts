import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

export type CrewOrSaddle = "crew" | "saddle";
/** What a creature is tapped to do, where its power counts. */
export type TappedTo = CrewOrSaddle | "station";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The cost of crew and saddle: tapping other creatures with at least this much power. */
    tapWithPower: { to: CrewOrSaddle; power: number };
    becomeCrewed: NoFields;
    /** 702.171b */
    becomeSaddled: { objects: Selector };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** They count for `more` than their power, or for their toughness. */
    crewsAsThough: { affected: Selector; to: readonly TappedTo[]; more: number | "toughness" };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    saddled: NoFields;
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 702.122b, 702.171c. Fills `object` with the creature, and `other` with the Vehicle or Mount. */
    crews: { to: CrewOrSaddle; object: Filter; other: Filter };
    /** 702.122e. Fills `object`. */
    becomesCrewedOrSaddled: { to: CrewOrSaddle; object: Filter };
  }
}
