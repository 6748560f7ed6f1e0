import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.19a */
    regenerate: { /** Followed as it regenerates. */ afterwards?: Effect; object: Selector };
    /** What the instruction destroys can't be regenerated (701.19c). */
    withoutRegeneration: { effect: Effect /** Only those of them that fit. */; only?: Filter };
    /** 701.69a */
    heal: { object: Selector };
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 614.8 */
    regenerate: { afterwards?: Effect };
  }

  interface StaticKinds {
    cantBeRegenerated: { affected: Selector };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** A shield is used, or another effect regenerates it (614.8). Fills `object`. */
    regenerates: { object: Filter };
  }
}
