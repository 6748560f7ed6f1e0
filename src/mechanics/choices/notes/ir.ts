import type { Amount, Measure } from "../../../ir/amount.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { ManaType } from "../../../ir/terms.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The types of the mana that was spent to activate this ability. */
    noteManaSpent: NoFields;
    /** 607.2e */
    noteNumber: { amount: Amount };
    /** The actor notes a creature type, or one of those of `of`, that has not been noted for the source. */
    noteType: { of?: Selector };
  }
}
declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** It is among the types of mana that were last noted for the source. */
    manaNoted: { type: ManaType };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** That number of each card is noted as it is put into exile. */
    notesExiled: { measure: Measure };
  }
}
declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    noted: { take: "last" | "greatest this turn" };
  }
  interface MeasureKinds {
    typesNoted: NoFields;
  }
}
