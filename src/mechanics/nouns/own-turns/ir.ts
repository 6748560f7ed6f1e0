import type { Condition } from "../../../ir/condition.ts";

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** It is the controller's turn, and one of these among the turns that they have taken. */
    nthOwnTurn: { nths: readonly number[] };
  }
}

export const nthOwnTurn = (nths: readonly number[]): Condition => ({ kind: "nthOwnTurn", nths });
