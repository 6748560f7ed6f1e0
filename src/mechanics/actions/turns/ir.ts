import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Step } from "../../../ir/terms.ts";

/** The name under which an ability keeps the extra turn that it made, for "that turn". */
export const THAT_TURN = "extra turn";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 500.7 */
    extraTurn: { count: Amount };
    /** 500.8 to 500.10. With `onlyDuring`, nothing is added at any other time; with `ownTurn`, in another's turn. */
    addSteps: {
      steps: readonly Step[];
      count: Amount;
      after: "phase" | "step" | "second main phase" | "first combat phase";
      onlyDuring?: readonly Step[];
      ownTurn?: true;
    };
    /** 614.10a. A combat phase is skipped by its first step. */
    skipNext: { what: Step | "turn"; count: Amount; thisTurn?: true };
    /** 724 */
    endEarly: { what: "turn" | "combat" };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** In their draw steps the controller draws too, after the active player and before anyone has priority. */
    drawsInStepOf: { turnOf: Filter };
  }
  interface ReplacementKinds {
    /** The event is skipped, and that uses the effect up. */
    skipOnce: NoFields;
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`. */
    turnBegins: { player: Filter; extra?: true };
  }
}

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** It is an extra turn, or the one that this ability made. */
    extraTurn: { made?: true };
    /** It is the phase that this ability added. */
    addedPhase: NoFields;
  }
}
