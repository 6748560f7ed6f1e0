import type { Filter } from "../../ir/filter.ts";
import type { Pattern } from "../../ir/pattern.ts";

declare module "../../ir/static.ts" {
  interface StaticKinds {
    /** 603.2d: the triggered abilities of objects that fit, if this or anything is what triggers them. */
    triggersAgain: { of: Filter; cause?: Pattern };
    /** Such events trigger nothing, or nothing of objects that fit. */
    triggersNothing: { cause: Pattern; of?: Filter };
  }
}

declare module "../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player` and `object`. */
    putsOntoBattlefield: { player: Filter; object: Filter };
  }
}
