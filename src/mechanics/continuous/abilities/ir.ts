import type { StaticAbility } from "../../../ir/ability.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

export type AbilitySort = "activated" | "triggered" | "loyalty" | "mana" | KeywordFamily;

/** Keywords that come in variants, such as protection from red. */
export type KeywordFamily = "protection" | "landwalk" | "hexproof";

export const LANDWALKS = ["plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk", "landwalk"] as const;

declare module "../../../ir/static.ts" {
  interface ModificationKinds {
    /** "Has all activated abilities of …". */
    gainAbilitiesOf: {
      of: Selector;
      sorts: readonly AbilitySort[];
      except?: AbilitySort /** Each can be activated only once each turn. */;
      onceEachTurn?: true;
    };
    /** The keywords that were chosen, by their words. */
    gainChosenAbilities: NoFields;
    keepOnlyAbilities: { sort: AbilitySort };
    /** It loses each ability that does just what one of these does. */
    loseStaticAbility: { abilities: readonly StaticAbility[] };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It has a colour that the commanders lack of whoever controls what granted the ability. */
    outsideIdentity: NoFields;
    hasAbility: { sort: AbilitySort };
  }
}
