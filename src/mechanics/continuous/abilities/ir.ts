import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

export type AbilitySort = "activated" | "triggered" | "loyalty" | "mana";

declare module "../../../ir/static.ts" {
  interface ModificationKinds {
    /** "Has all activated abilities of …". */
    gainAbilitiesOf: { of: Selector; sorts: readonly AbilitySort[]; except?: AbilitySort };
    keepOnlyAbilities: { sort: AbilitySort };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It has a colour that the commanders lack of whoever controls what granted the ability. */
    outsideIdentity: NoFields;
    hasAbility: { sort: AbilitySort };
  }
}
