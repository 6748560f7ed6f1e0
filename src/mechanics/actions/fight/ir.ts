import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.14a. Without `other`, the two creatures of `subject` fight each other. */
    fight: { subject: Selector; other?: Selector };
    /** The actor pairs them off, as far as both last, and all the fights are at once. */
    fightInPairs: { subjects: Selector; others: Selector };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`. */
    fights: { object: Filter };
  }
}
