import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import type { KeywordName } from "../../ir/keyword-names.ts";
import type { Pattern } from "../../ir/pattern.ts";

declare module "../../ir/static.ts" {
  interface StaticKinds {
    /** 603.2d: the triggered abilities of objects that fit, if this or anything is what triggers them. */
    triggersAgain: { of: Filter; cause?: Pattern };
    /** That keyword's triggered ability does not trigger on objects that fit. */
    keywordDoesNotTrigger: { keyword: KeywordName; of: Filter };
    /** The instruction is followed at once, with no use of the stack: "as ~ becomes attached to a creature, …". */
    asItHappens: { event: Pattern; effect: Effect };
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
