import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The nearest player on that side who is still in the game. Turns go to the left (103.1). */
    neighbor: { of: Selector; side: "left" | "right" };
  }
}
