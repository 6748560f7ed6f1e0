import type { Filter } from "../../../ir/filter.ts";
import type { KeywordName } from "../../../ir/keyword-names.ts";
import type { Pattern } from "../../../ir/pattern.ts";

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /**
     * An ability triggers because of `cause`, and with `ofItsObject` is one of the object of that event. Fills `other` with
     * the ability.
     */
    abilityTriggers: { cause: Pattern; ofItsObject?: true };
    /** 714.2e. Fills `object` with the Saga. */
    finalChapter: { saga: Filter; does: "triggers" | "resolves" };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** An ability on the stack that a keyword stands for. */
    abilityOfKeyword: { keyword: KeywordName };
  }
}
