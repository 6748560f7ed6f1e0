import type { AbilityDescription } from "../../../ir/casting.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The activated ability on the stack whose text this is. */
    thisAbility: NoFields;
    /** All the targets of the spell or ability whose text this is. */
    ownTargets: NoFields;
    /** What it stood for as this ability was activated. */
    asActivated: { of: Selector };
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** What it came to as this ability was activated. */
    amountAsActivated: { of: Amount };
    /** How often this ability of this object has been activated this turn. */
    timesActivated: NoFields;
  }
  interface MeasureKinds {
    /** How much life was paid, or how many permanents were sacrificed, to activate an ability on the stack. */
    paidToActivate: { what: "life" | "sacrifices" };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** An object with such an activated ability. */
    hasActivated: { ability: AbilityDescription; several?: true };
    /** An ability on the stack that fits the description. */
    activatedAs: { ability: AbilityDescription };
  }
}

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** Mana from such a source was spent on the ability that has just been activated. */
    justActivatedWith: { source: Filter };
  }
}
