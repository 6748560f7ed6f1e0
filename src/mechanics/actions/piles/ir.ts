import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 700.3: the actor makes two piles. */
    separate: { objects: Selector };
    /** The actor picks one of them. */
    choosePile: {
      /** Whose piles, where each of several players has made two. */
      of?: Selector;
      /** An opponent of that player's choice picks, and not the actor. */
      byOpponent?: true;
    };
    /** The actor exiles each of these as a pile, one after another. */
    exilePiles: { piles: readonly { readonly objects: Selector; readonly faceDown: boolean }[] };
    /** Of the pile that was just exiled. */
    shufflePile: NoFields;
    /** The actor sees the cards of the two piles. */
    lookAtPiles: NoFields;
    /** The actor picks a pile to turn face up. */
    turnPileUp: NoFields;
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The pile of `of` that has been picked. If none has, `chooser` or else the actor picks now. */
    pile: { of: Selector; chooser?: Selector };
    /** What is left of `among` once `choice` is made: "chooses two lands, then sacrifices the rest". */
    unchosen: { choice: Selector; among: Filter };
    /** The one of the actor's own piles that was picked. */
    ownPile: NoFields;
    /** What is in every pile that has been picked, or in every pile that was passed over. */
    everyPile: { picked: boolean };
    /** The top card of the pile that the source has exiled (607.2a). */
    topOfPile: NoFields;
  }
}
