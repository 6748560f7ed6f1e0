import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 115.7d */
    chooseNewTargets: { object: Selector /** That triggers no ability of these. */; unseenBy?: Filter<"named"> };
    /** 115.7a: each target is changed to another, or else none is. */
    changeAllTargets: { object: Selector };
    /** Each target is picked again at random, among the legal ones that are not `barred`. Without any, it stays (115.7a). */
    randomTargets: { object: Selector; barred?: Filter };
    /** 115.7a, 115.7b: one target is changed to another that is legal, and that fits `to`. */
    changeTarget: {
      object: Selector;
      to?: Filter;
      /** It is changed to the same one in each place where it was chosen. */
      everywhere?: true;
    };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It could be every target of that spell. */
    couldBeTargetOf: { spell: Selector };
    /** Anything fits once the source has been cast. Until then, only what does not fit `banned`. */
    allowedAsCast: { banned: Filter };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** What this spell can't target as it is cast. Afterwards it does not matter. */
    ownTargetBan: { target: Filter };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Any player does. Fills `object` with the spell or ability. */
    choosesTargets: NoFields;
  }
}
