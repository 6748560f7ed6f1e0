import type { Duration } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Modification } from "../../../ir/static.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 208.2b: changes the source's copiable values as it enters or is turned face up. */
    takeShape: { changes: readonly Modification[] };
    /** 611.2e: what the instruction puts onto the battlefield is changed already as it enters. */
    arrivingAs: { effect: Effect; changes: readonly Modification[]; duration: Duration };
  }
}

declare module "../../../ir/static.ts" {
  interface ModificationKinds {
    /** In place of its own. */
    takeCreatureTypes: { of: Selector };
  }
  interface ReplacementKinds {
    /** "Enters as a Mutant in addition to its other types". */
    entersChanged: { changes: readonly Modification[]; duration: Duration };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The one of those that came to its zone last. */
    latest: { of: Selector };
  }
}
