import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 113.6n: it does nothing in a game. Decks are checked against the printed words, by `copyLimit`. */
    copiesInDeck: NoFields;
  }
}
