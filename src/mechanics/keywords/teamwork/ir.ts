import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    tapForTeamwork: { least: Amount };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`. */
    tappedForTeamwork: { object: Filter };
  }
}
