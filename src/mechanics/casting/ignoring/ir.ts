import type { Cost } from "../../../ir/cost.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 116.2d: a special action by which such a player ignores the source's effect until end of turn. */
    ignorable: { player: Filter; cost: Cost };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** A player who has paid this turn to ignore the source's effect. */
    ignoresSource: NoFields;
  }
}
