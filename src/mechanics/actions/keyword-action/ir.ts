import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";

/** The keyword actions (701) that are events of no other kind. Each mechanic adds its own, by their plain forms. */
// biome-ignore lint/suspicious/noEmptyInterface: it is only ever augmented.
export interface KeywordActions {}
export type KeywordAction = keyof KeywordActions;

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** A keyword action that the rules define as other instructions. */
    keywordAction: { action: KeywordAction; effect: Effect };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`, `amount`, and `object` with what does it or what it is done to. `card` is what exploring revealed. */
    takesAction: {
      action: KeywordAction;
      player?: Filter;
      object?: Filter;
      card?: Filter;
      /** `amount` is the number that the player was told, though fewer cards may be there. */
      asInstructed?: true;
    };
  }
}
