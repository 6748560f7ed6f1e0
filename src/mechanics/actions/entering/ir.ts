import type { Condition } from "../../../ir/condition.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Replacement } from "../../../ir/static.ts";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    entersUntapped: NoFields;
    /** One counter of each kind that is on those. */
    entersWithKindsOn: { of: Selector };
    /** One replacement effect with several parts, each of which may have a condition. */
    inTurn: { parts: readonly { readonly condition?: Condition; readonly change: Replacement }[] };
    /** The effect's controller picks one. */
    oneOf: { options: readonly { readonly text: string; readonly change: Replacement }[] };
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The permanent that the spell becomes enters with this change. */
    willEnter: { spell: Selector; change: Replacement };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** The permanent that one of these spells is becoming. */
    fromSpell: { spell: Selector };
  }
}
