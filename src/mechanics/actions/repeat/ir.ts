import type { Effect } from "../../../ir/effect.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The players of a `by` carry it out one after another, starting with you or the next after you. */
    oneAfterAnother: {
      effect: Effect /** They go round again until nobody does anything. */;
      untilNoneDo?: true;
      /** The players go left or right, as was chosen, and not in turn order. */
      inChosenDirection?: true;
    };
    /** The actor does it as many times as they choose. */
    asOftenAsChosen: { effect: Effect };
  }
}
