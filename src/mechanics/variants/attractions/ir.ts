import type { Amount } from "../../../ir/amount.ts";
import type { CompiledCard } from "../../../ir/card.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/card.ts" {
  interface Characteristics {
    /** 717.1: the numbers that are lit up on an Attraction, where the card data or the set-up says. */
    readonly lights?: readonly number[] | undefined;
  }
}
declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.51 */
    openAttractions: { count: Amount };
    /** 701.52 */
    rollToVisit: NoFields;
    /** 702.159b */
    claimPrize: { prize?: Effect };
  }
}
declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`, and `object` with the Attraction. */
    atAttraction: { deed: AttractionDeed; player: Filter; object: Filter };
  }
}
declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 717.6 */
    toJunkyard: NoFields;
  }
}

export type AttractionDeed = "open" | "visit" | "claim";

export const isAttractionCard = (card: CompiledCard | null): boolean =>
  card?.whole.subtypes.includes("Attraction") ?? false;

export function withLights(card: CompiledCard, lights: readonly number[] | undefined): CompiledCard {
  if (!lights) return card;
  const whole = { ...card.whole, lights };
  return { ...card, whole, faces: [whole] };
}
