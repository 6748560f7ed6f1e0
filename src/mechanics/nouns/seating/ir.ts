import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

export type Side = "left" | "right";

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The next player on one side of you or of each of those, or with `opponent` the next opponent. Play passes to the left (101.4). */
    neighbor: { of?: Selector; side: Side | "chosen" | "against the chosen"; opponent?: true };
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    playersWhoLost: NoFields;
  }
}
