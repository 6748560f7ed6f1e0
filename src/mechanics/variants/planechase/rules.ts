import { NOT_DONE } from "../../../engine/context.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

const WHY_NOT = {
  planeswalk: ["nobody can planeswalk", "701.31a"],
  chaos: ["there is no chaos ability to trigger", "311.7"],
  roll: ["there is no planar die to roll", "901.3"],
  arrange: ["there is no planar deck", "901.3"],
} as const;

export const planechase = {
  effects: {
    planar: {
      run: ({ game }, { action }) => {
        const [cause, rule] = WHY_NOT[action];
        game.log?.didNot(`This is not a Planechase game, so ${cause}.`, rule);
        return NOT_DONE;
      },
      possible: () => false,
      phrase: (_ctx, { action }) =>
        action === "roll" ? "roll the planar die" : action === "chaos" ? "have chaos ensue" : action,
    },
  },
  statics: { planarReplacement: { phrase: null } },
} satisfies Mechanic;
