import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The actor makes a choice that no other player is told. */
    secretly: { effect: Effect };
    /** Shows the secret choices that these instructions have had made. */
    revealChoices: NoFields;
    /** Shows the secret choice that the actor made for the source. */
    revealOwnChoice: NoFields;
    /** The actor says whether they think that it is so. It is done if they are right. */
    guess: { whether: Condition; text: string };
  }
}
declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** Where each of several players has chosen a word. */
    playerChose: { player: Selector; word: string };
  }
}
declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    /** The number that a player has chosen. */
    numberChosen: NoFields;
  }
}
