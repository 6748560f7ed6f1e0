import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** 903.3 */
    commander: NoFields;
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How often these players have cast their commanders from the command zone this game. */
    commanderCasts: { player: Selector };
    /** 903.4: how many colours are in your commanders' colour identity. */
    commanderColors: NoFields;
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** Its commander tax (903.8) is this much life for each earlier time, in place of {2}. */
    ownTaxInLife: { life: number };
    /** 903.3a: a rule of deck construction, which has no effect once the game has begun. */
    canBeCommander: NoFields;
  }
  interface ReplacementKinds {
    /** 903.9b */
    toCommandZone: NoFields;
    /** 903.11 */
    staysOutside: NoFields;
  }
}
