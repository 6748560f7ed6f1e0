import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.14a. Without `other`, the two creatures of `subject` fight each other. */
    fight: { subject: Selector; other?: Selector };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`. */
    fights: { object: Filter };
  }
}
