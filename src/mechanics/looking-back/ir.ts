import type { Period } from "../../ir/amount.ts";
import type { Filter } from "../../ir/filter.ts";
import type { MoveVerb, Pattern } from "../../ir/pattern.ts";
import type { Zone } from "../../ir/terms.ts";

declare module "../../ir/filter.ts" {
  interface FilterKinds {
    /** It came to where it is this turn, and in this way. */
    arrived: { from?: readonly Zone[]; verb?: MoveVerb; by?: Filter; byThisAbility?: true; thisCombat?: true };
  }
}

declare module "../../ir/amount.ts" {
  interface AmountKinds {
    /** How many such spells those players have cast in the whole game. */
    castThisGame: { by: Filter; spell: Filter };
  }
}

declare module "../../ir/selector.ts" {
  interface SelectorKinds {
    /** The `object` of each such event, as it last was. */
    involved: { event: Pattern; when: Period };
  }
}
