import type { Selector } from "../../../ir/selector.ts";
import type { Color } from "../../../ir/terms.ts";

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How many symbols in the objects' mana costs are of at least one of the colours (700.5). */
    manaSymbols: { colors: readonly Color[]; among: Selector; isDevotion?: true };
    /** In the cost of the ability whose cost is being changed. */
    activationSymbols: { color: Color };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    addsDevotion: { amount: number };
  }
}
