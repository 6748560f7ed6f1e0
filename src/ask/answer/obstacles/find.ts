/** The rule that stops what could not be staged. Never a search that ran out, or something that was only left out. */

import { entitiesOf } from "../../meaning.ts";
import { isMet } from "../../play/match.ts";
import { placementOf } from "../../stage/draft.ts";
import type { Failure, Stage } from "../../stage/stage.ts";
import { flattened } from "../../stage/taking.ts";
import { whyNoResponse } from "../responses.ts";
import type { Attempt, Explanation, Obstacle } from "./attempt.ts";
import { beyondItsText } from "./beyond-text.ts";
import { ruledOut, targetsItself, untriggered } from "./controls.ts";
import { notAsDescribed, plainlyNotAsDescribed } from "./descriptions.ts";
import { nameNotAllowed, notFromOpeningHand } from "./offers.ts";
import {
  costsMore,
  ineffective,
  notOffered,
  notOpen,
  otherMana,
  restrictedMana,
  thwarted,
  unavoidable,
} from "./outcomes.ts";
import { manaComesFirst, manaIsGone } from "./payments.ts";
import {
  forbidden,
  lacking,
  noTarget,
  notPermitted,
  plainlyUnfitTarget,
  prohibited,
  unfitForCombat,
  unfitTarget,
} from "./refusals.ts";
import { notCast, tooFewToDredge, tooLittleLife } from "./shortfalls.ts";
import { declaredAlready, neverThere, paidAway, withoutAbility } from "./sources.ts";
import {
  hostNotThere,
  manaNotSpendable,
  paidAfterTargets,
  secondAlternative,
  targetsChosenBefore,
  underOtherControl,
} from "./too-late.ts";
import { tooManyHelpers, twoAlternativeCosts } from "./ways-to-pay.ts";

/** The most telling first. */
const EXPLANATIONS = [
  paidAfterTargets,
  manaComesFirst,
  nameNotAllowed,
  notFromOpeningHand,
  forbidden,
  unfitTarget,
  thwarted,
  notAsDescribed,
  targetsChosenBefore,
  notOffered,
  underOtherControl,
  secondAlternative,
  manaNotSpendable,
  notOpen,
  otherMana,
  costsMore,
  tooLittleLife,
  tooFewToDredge,
  notCast,
  restrictedMana,
  noTarget,
  unfitForCombat,
  lacking,
  notPermitted,
  unavoidable,
  ineffective,
  untriggered,
  targetsItself,
  tooManyHelpers,
  twoAlternativeCosts,
  ruledOut,
  beyondItsText,
];

const notFound: Explanation = (failure, attempt, stage) =>
  failure.unmet?.clause.verb.name === "find" &&
  attempt.failures.every(({ unmet }) => unmet) &&
  !failure.unmet.clause.details
    ? notOffered(failure, attempt, stage)
    : [];

/** 702.3b */
const hasDefender: Explanation = ({ refusal }, { clause, failures }) =>
  clause.verb.name === "attack" && refusal && failures.every((each) => each.refusal?.rules.includes("702.3b"))
    ? [refusal]
    : [];

/** 113.6: it was tried while the card was still on its way, which is not the moment that is meant if there is another. */
const isOfZone = ({ refusal }: Failure): boolean => refusal?.rules.some((rule) => rule.startsWith("113.6")) ?? false;

/** Leaves out the tries at playing a card that came before the story had exiled it, if there are later ones. */
function onceExiled({ draft, clause, failures }: Attempt): readonly Failure[] {
  const exiles = draft.expected.filter(
    ({ clause: { verb, object } }) =>
      verb.name === "exile" &&
      entitiesOf(object).some(({ key }) => entitiesOf(clause.object).some((each) => each.key === key)),
  );
  const isEarly = ({ trace, refusal }: Failure): boolean =>
    refusal !== undefined && exiles.some((each) => !isMet(trace, each));
  const hasLater = clause.verb.name === "cast" && failures.some((each) => each.refusal && !isEarly(each));
  return hasLater ? failures.filter((each) => !isEarly(each)) : failures;
}

/** It is what was to be targeted or countered that could not be cast or activated, so the deed was never tried. */
function isOfItsTarget({ trace: { draft }, refusal }: Failure, { clause }: Attempt): boolean {
  const { cast, activate } = draft.steps.at(-1) ?? {};
  const aims = flattened([clause]).filter(({ verb }) => /^(target|counter)$/.test(verb.name));
  const own = "stacks" in clause.verb ? entitiesOf(clause.object) : entitiesOf(clause.means);
  const targets = aims.flatMap(({ object }) => entitiesOf(object)).filter((each) => !own.includes(each));
  const isRefused = targets.some((each) => (cast ?? activate ?? null) === placementOf(draft, each)?.label);
  return isRefused && refusal !== undefined && !refusal.rules.includes("601.2c");
}

function firstExplained(stage: Stage, attempt: Attempt, explanations: readonly Explanation[]): Obstacle | undefined {
  // Of "twice", it is the second time that is refused for the reason that is asked about.
  const actions = ({ trace }: Failure): number => trace.draft.steps.filter(({ by }) => by).length;
  const failures = attempt.clause.repeats
    ? attempt.failures.toSorted((a, b) => actions(b) - actions(a))
    : attempt.failures.toSorted((a, b) => Number(isOfZone(a)) - Number(isOfZone(b)));
  for (const explain of explanations)
    for (const failure of failures.filter((each) => !isOfItsTarget(each, attempt))) {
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
  return (
    untried ??
    manaIsGone(stage, attempt) ??
    paidAway(stage, attempt) ??
    declaredAlready(stage, attempt) ??
    firstExplained(stage, { ...attempt, failures: onceExiled(attempt) }, EXPLANATIONS)
  );
}

/** Why what the story says was done can't have been. That takes more than it does to answer "no". */
export function impossibility(stage: Stage, attempt: Attempt): Obstacle | undefined {
  const { failures, clause } = attempt;
  if (failures.some(({ trace }) => trace.playing.stop?.undecided)) return undefined;
  const isTried = clause.intended && ("stacks" in clause.verb || /^(attack|block)$/.test(clause.verb.name));
  return firstExplained(
    stage,
    attempt,
    isTried
      ? [forbidden, unfitTarget, unfitForCombat, lacking, notPermitted]
      : [
          prohibited,
          hasDefender,
          plainlyUnfitTarget,
          notFound,
          hostNotThere,
          plainlyNotAsDescribed,
          notFromOpeningHand,
        ],
  );
}
