import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { CardType } from "../../../ir/terms.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    tap: { what: Selector };
    untap: { what: Selector };
    /** It is done in the actor's next untap step, without using the stack. */
    asYouUntap: { later: Effect };
    /** They don't untap during the next untap step of those players, or without `of`, of their controllers. */
    missUntap: {
      what: Selector;
      of?: Selector;
      /** How many untap steps, if more than one. */
      times?: number;
    };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`, and `player` with who tapped or untapped it. */
    becomesTapped: { object: Filter; player?: Filter };
    becomesUntapped: { object: Filter; player?: Filter };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** In the untap steps of those players, or without `of`, of their controllers (502.3). */
    doesNotUntap: { affected: Selector; of?: Selector };
    mayNotUntap: { affected: Selector };
    /** In their untap step each player picks one of the types, and untaps nothing else. */
    untapsOneType: { types: readonly CardType[] };
    /** In each of their untap steps, those players untap at most `most` permanents that fit. */
    untapLimit: { players: Selector; permanents: Filter; most: number };
    /** They untap in the untap step of each player but the ability's controller too. */
    untapsWithOthers: {
      affected: Selector;
      /** Only in those of opponents. */
      opponents?: true;
    };
  }
}
