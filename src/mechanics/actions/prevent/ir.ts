import type { Amount } from "../../../ir/amount.ts";
import type { Duration } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";

/** The name under which what follows a prevention finds how much damage was prevented. */
export const PREVENTED = "prevented";
export const PREVENTED_SOURCE = "prevented source";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 615.1. Without `amount`, all of the damage. `afterwards` is the rest of the effect (615.5). */
    prevent: { amount?: Amount; afterwards?: Effect };
    /** 614.9 */
    redirect: { to: Selector };
    /** What is `left` of "the next 3 damage" (615.7), which is prevented or else dealt `to` something else. */
    shield: { left: number; to?: Selector; afterwards?: Effect };
    /** The same source deals this much to the same recipient. */
    changeDamage: { amount: Amount };
  }

  interface StaticKinds {
    /** 615.12 */
    unpreventable: { event: Pattern; norRedirected?: true };
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /**
     * Makes one `shield`, or one for each of `around` (615.11). Without `amount`, each target has the share that was
     * announced for it.
     */
    raiseShield: {
      amount?: Amount;
      event: Pattern<"damage">;
      around?: Selector;
      to?: Selector;
      afterwards?: Effect;
      duration: Duration;
    };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** "A red source of your choice": chosen as the effect begins, and it must still fit (609.7a, 609.7b). */
    chosenSource: { of: Filter };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 615.13. Fills `amount`. */
    damagePrevented: { to: Filter };
  }
}
