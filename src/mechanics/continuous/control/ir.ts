import type { Duration } from "../../../ir/duration.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.12b: of two permanents or spells. */
    exchangeControl: { objects: Selector; duration: Duration };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`, and `player` with who has it now. */
    gainsControl: { player: Filter; object: Filter; from?: Filter };
    /** To another player, or because it leaves the battlefield. Fills `object` and `player`. */
    losesControl: { player: Filter; object: Filter };
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 616.1b */
    entersUnder: { player: Selector };
  }
}

declare module "../../../ir/ability.ts" {
  interface TriggeredAbility {
    /** An exception to 608.2b. */
    readonly resolvesWithoutTargets?: true;
  }
}
