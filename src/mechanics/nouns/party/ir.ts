import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** The number of creatures in a player's party (700.8). */
    party: { player: Selector };
  }
}
