import type { Ability } from "../../../ir/ability.ts";
import { withEffects } from "../../../ir/build.ts";
import { type Filter, IS_SELF } from "../../../ir/filter.ts";
import { YOU } from "../../../ir/selector.ts";

export type Shield = "hexproof" | "shroud";

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /**
     * Something becomes the target of the spell or ability `by`, which comes from `source` and which `player` controls.
     * Fills `object` with the target, `other` with the spell or ability, and `player`. `shield` is the keyword that asks.
     */
    targeted: { target: Filter; by?: Filter; source?: Filter; player?: Filter; shield?: Shield };
    /** An Aura, Equipment or Fortification would be, or stay, attached. */
    heldAttached: { object: Filter; host: Filter };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** "Can be the targets of spells and abilities you control as though they didn't have hexproof". */
    targetableDespite: { target: Filter; player: Filter; shield: Shield };
  }
}

/** 702.11b */
export const HEXPROOF: readonly Ability[] = [
  withEffects([
    {
      kind: "cant",
      event: { kind: "targeted", target: IS_SELF, player: { kind: "opponent", of: YOU }, shield: "hexproof" },
    },
  ]),
];

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** A spell or ability whose every target, in every mode, must have this subtype. */
    canTargetOnly: { subtype: string };
  }
}
