import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 402.2. With `relative` the size is added to what it would be. */
    handSize: { players: Selector; size: Amount | "none"; relative?: true };
    /** 103.5b: the card's owner may exile their hand and draw as many cards. */
    newHand: NoFields;
    /** 103.6: the card's owner may do this before the first turn. */
    fromOpeningHand: { effect: Effect; condition?: Condition };
  }
}
