import type { Condition } from "./condition.ts";
import type { Pattern } from "./pattern.ts";
import type { Selector } from "./selector.ts";

/** 611.2a, 611.2b */
export type Duration =
  | { readonly lasts: "indefinitely" }
  /** "Until end of turn" and "this turn" (514.2). */
  | { readonly lasts: "this turn"; readonly orUntil?: Pattern }
  /** 500.5a */
  | { readonly lasts: "this combat" }
  /** "Until your next turn". */
  | { readonly lasts: "until next turn"; readonly of: Selector }
  /** "Until the end of your next turn". */
  | { readonly lasts: "through next turn"; readonly of: Selector }
  /** "Until the end of your next upkeep". It becomes "this upkeep" as that step begins. */
  | { readonly lasts: "through next upkeep"; readonly of: Selector }
  | { readonly lasts: "this upkeep" }
  /** "During that player's next turn": it has no effect before then. */
  | { readonly lasts: "during next turn"; readonly of: Selector }
  | { readonly lasts: "until"; readonly event: Pattern }
  /** "For as long as". */
  | { readonly lasts: "while"; readonly condition: Condition };

export const THIS_TURN: Duration = { lasts: "this turn" };
export const INDEFINITELY: Duration = { lasts: "indefinitely" };
