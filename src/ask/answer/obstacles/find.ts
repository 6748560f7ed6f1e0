/** The rule that stops what could not be staged. Never a search that ran out, or something that was only left out. */
import type { Stage } from "../../stage/stage.ts";
import { whyNoResponse } from "../responses.ts";
import type { Attempt, Explanation, Obstacle } from "./attempt.ts";
import { ineffective, notOffered, notOpen, restrictedMana, thwarted, unavoidable } from "./outcomes.ts";
import { forbidden, lacking, noTarget, notPermitted, prohibited, unfitForCombat, unfitTarget } from "./refusals.ts";
import { neverThere, withoutAbility } from "./sources.ts";

/** The most telling first. */
const EXPLANATIONS = [
  forbidden,
  unfitTarget,
  thwarted,
  notOffered,
  notOpen,
  restrictedMana,
  noTarget,
  unfitForCombat,
  lacking,
  notPermitted,
  unavoidable,
  ineffective,
];

function firstExplained(stage: Stage, attempt: Attempt, explanations: readonly Explanation[]): Obstacle | undefined {
  for (const explain of explanations)
    for (const failure of attempt.failures) {
      const reasons = explain(failure, attempt, stage);
      if (reasons.length > 0) return { trace: failure.trace, reasons };
    }
  return undefined;
}

export function obstacleTo(stage: Stage, attempt: Attempt): Obstacle | undefined {
  const { failures, draft, clause } = attempt;
  if (failures.some(({ trace }) => trace.playing.stop?.undecided)) return undefined;
  const isResponse = clause.times?.some(({ kind }) => kind === "response") && failures.length === 0;
  const untried = isResponse
    ? whyNoResponse(stage, draft)
    : (neverThere(stage, attempt) ?? withoutAbility(stage, attempt));
  return untried ?? firstExplained(stage, attempt, EXPLANATIONS);
}

/** Why what the story says was done can't have been. That takes more than it does to answer "no". */
export function impossibility(stage: Stage, attempt: Attempt): Obstacle | undefined {
  if (attempt.clause.intended) return obstacleTo(stage, attempt);
  const { failures } = attempt;
  const isForTargets = failures.every(({ refusal }) => !refusal || refusal.rules.includes("601.2c"));
  const isForChoice = failures.every(({ unmet }) => unmet);
  return firstExplained(stage, attempt, [
    prohibited,
    ...(isForTargets ? [unfitTarget] : []),
    ...(isForChoice ? [notOffered] : []),
  ]);
}
