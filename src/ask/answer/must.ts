/** Answers "do they have to…?": it is so if it happens whatever the players choose. */

import { actorOf, type Clause, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { Match } from "../play/match.ts";
import type { Horizon, Trace } from "../play/trace.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { isState } from "../verb.ts";
import { ATTACK } from "../verbs/combat.ts";
import { narrowed } from "../verbs/core.ts";
import { factFinding } from "./consequences.ts";
import { ofTheThingsPresumed } from "./empty-answers.ts";
import { isNumberAsked, isYesOrNo } from "./facts.ts";
import { type Conclusion, concluded, type Finding, settledBy } from "./finding.ts";
import { despite, first, prepared, whether } from "./playings.ts";
import { suppositions } from "./unknowns.ts";

const MOST_PLAYINGS = 120;

/** "Must they tap it to attack?" asks what is done in the course of that, and not what comes of it. */
function whatItTakes(stage: Stage, draft: Draft, clause: Clause<Referent>): Conclusion | undefined {
  const { verb, purposes: [action, more] = [], times } = clause;
  if (!action || more || isState(verb) || verb.stacks || !("stacks" in action.verb || action.verb === ATTACK))
    return undefined;
  const done = first(stage.tell(draft, { ...action, times }), "No way was found to do that.");
  if (done.steps.length === draft.steps.length) return undefined;
  const isPartOfIt = ({ scene }: Match): boolean => scene?.step === done.steps.length - 1 && scene.cause === undefined;
  return whateverIsChosen(stage, done, {
    ...clause,
    verb: narrowed(verb, "for that", isPartOfIt),
    purposes: undefined,
    times: undefined,
  });
}

export function must(stage: Stage, draft: Draft, clause: Clause<Referent>): Conclusion {
  const taken = whatItTakes(stage, draft, clause);
  if (taken) return taken;
  if (
    isState(clause.verb) ||
    clause.sequels ||
    clause.purposes ||
    (clause.details?.some(({ verb }) => verb.name === "spend") && "stacks" in clause.verb)
  )
    throw new NotUnderstood("Whether that must be so is not understood.");
  return ofTheThingsPresumed(stage, prepared(stage, draft, clause, clause.times), clause, (ready) =>
    whateverIsChosen(stage, ready, clause),
  );
}

function whateverIsChosen(stage: Stage, ready: Draft, clause: Clause<Referent>): Conclusion {
  if (!isYesOrNo(clause) && !isNumberAsked(clause))
    return whether(stage, ready, (trace) => factFinding(stage, trace, clause));
  const size = ({ verdict, value }: Finding): number => value ?? Number(verdict);
  // That another player could have harmed themselves instead is no way out.
  const actor = actorOf(clause);
  const isMeant = ({ forks }: Trace): boolean =>
    actor === undefined || !forks.some(({ isSelfHarm, isTold, player }) => isSelfHarm && !isTold && player !== actor);
  const least = (from: Draft, horizon: Horizon = "near"): Finding | undefined => {
    const { traces, isComplete } = stage.variations(from, { all: true, most: MOST_PLAYINGS, horizon });
    const near =
      horizon === "near" ? traces : traces.flatMap(({ departures }) => stage.trace({ ...from, departures }) ?? []);
    const all = near.filter(isMeant).map((trace) => factFinding(stage, trace, clause));
    const [finding] = all.toSorted((a, b) => size(a) - size(b));
    if (!finding) return undefined;
    // Where it happens in another playing, the reason is the choice by which it is avoided.
    if (size(finding) === 0) return concluded(finding, all.filter((each) => size(each) > 0).slice(0, 1)).finding;
    if (!isComplete) throw new NotUnderstood("There are too many ways in which this could go to try them all.");
    // It happens only after the story's end, so the choices that are made until then count too.
    return horizon === "near" && !traces.includes(finding.trace) ? least(from, "far") : finding;
  };
  const finding = first([least(ready) ?? []].flat(), "The story does not play out.");
  if (size(finding) === 0 && ready.steps.length === 0 && "stacks" in clause.verb)
    throw new NotUnderstood("It is not clear when that would have to be done.");
  return despite(settledBy(finding), suppositions(stage, ready), (other) => least(other));
}
