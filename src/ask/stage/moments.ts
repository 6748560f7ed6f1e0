/** The moments at which a player may be meant to act. */

import { keywordsWith } from "../../compile/keywords.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { COMBAT_STEPS } from "../../ir/terms.ts";
import { STEP_NAMES } from "../../scenario/report/answer.ts";
import type { Clause, Referent } from "../meaning.ts";
import { entitiesOf, player } from "../meaning.ts";
import { eventMatches } from "../play/match.ts";
import type { Scene } from "../play/trace.ts";
import { ME } from "../story/players.ts";
import { isAboutToResolve } from "../verbs/core.ts";
import { targetSlotsIn, zonesIn } from "./card-facts.ts";
import { activeIn, advanceTo, atMoment, inTurnOf, settled } from "./clock.ts";
import {
  assuming,
  type Draft,
  newEpisode,
  opponentIn,
  placementOf,
  startingWith,
  turnsBetween,
  withSteps,
} from "./draft.ts";
import type { Stage } from "./stage.ts";

const MOST_RESOLUTIONS = 5;
const TOO_SOON: readonly string[] = ["302.6", "606.3"];

export interface Timing {
  readonly actor: string;
  /** The IR of the spell or ability. */
  readonly source: unknown;
  readonly isSlow: boolean;
}

/** After some of the stack has resolved, and before all of it has. */
export function* midway(stage: Stage, draft: Draft): Generator<Draft> {
  const scenes = stage.trace(draft)?.scenes ?? [];
  const count = scenes.filter((each) => each.step >= draft.steps.length && isAboutToResolve(each)).length;
  for (let resolve = 1; resolve < Math.min(count, MOST_RESOLUTIONS); resolve++) {
    const then = { ...withSteps(draft, { resolve }), isResponding: true };
    const game = stage.trace(then)?.paused;
    if (game && objectsIn(game, "stack").length > 0) yield then;
  }
}

/** The stack is empty, so what is to be responded to is an ability that triggers later. */
function* later(stage: Stage, draft: Draft, { times = [] }: Clause<Referent>): Generator<Draft> {
  const trace = stage.trace(draft, "far");
  if (!trace || times.some(({ kind }) => kind === "step")) return;
  const isTimely = ({ game }: Scene): boolean =>
    times.every(({ kind }) => kind === "after") || game.state.turn.number === trace.paused.state.turn.number;
  const scenes = trace.scenes.filter(
    (each) => each.step >= draft.steps.length && isAboutToResolve(each) && isTimely(each),
  );
  for (const scene of scenes.slice(0, MOST_RESOLUTIONS)) yield newEpisode(advanceTo(trace, scene));
}

const EXILES_FOR_LATER = new RegExp(`^(${keywordsWith("exilesForLaterTurn").join("|")})`, "i");

/** 702.143a, 702.170d, 702.185a: the story has exiled a card that can be cast only on a later turn. */
export function isSetAside({ steps }: Pick<Draft, "steps">): boolean {
  return steps.some(({ ability, using }) => EXILES_FOR_LATER.test(String(ability ?? using)));
}

/** What is told of a later step, such as combat damage, has happened before the next thing is done. */
function onceToldHasHappened(stage: Stage, draft: Draft): Draft {
  const trace = draft.steps.some(({ attack }) => attack) && !draft.isResponding ? stage.trace(draft) : undefined;
  if (!trace) return draft;
  const told = draft.expected.filter(({ clause, isOnlyAim }) => !isOnlyAim && !clause.negated);
  const last = Math.max(
    ...told.map(({ clause, span }) =>
      trace.scenes.findIndex((scene) => scene === eventMatches(trace, clause, span)[0]?.scene),
    ),
  );
  const { step } = trace.scenes[last]?.game.state.turn ?? {};
  const isLater = (trace.scenes[last]?.step ?? -1) >= draft.steps.length && step !== trace.paused.state.turn.step;
  const next = isLater ? trace.scenes.slice(last).find(({ notice }) => notice.kind === "passes") : undefined;
  return next ? { ...advanceTo(trace, next), isResponding: false } : draft;
}

/** The likeliest first. */
export function* moments(
  stage: Stage,
  told: Draft,
  { actor, source, isSlow }: Timing,
  clause: Clause<Referent>,
): Generator<Draft> {
  const draft = clause.times?.some(({ kind }) => kind !== "afterwards") ? told : onceToldHasHappened(stage, told);
  const known = stage.failures.length;
  const waits = settled(stage, draft);
  const zones = zonesIn(targetSlotsIn(source));
  const responding = { ...draft, isResponding: true };
  const isFirstResponse = waits !== draft && (zones.includes("stack") || draft.isResponding);
  if (isFirstResponse) yield responding;
  const isFixed = clause.times?.some(({ kind }) => kind === "response" || kind === "before");
  if (isFixed && waits !== draft) return;
  if (waits !== draft && zones.length === 1 && zones[0] === "stack") {
    yield* midway(stage, draft);
    return yield* later(stage, waits, clause);
  }
  if (zones.length === 1 && zones[0] === "stack" && !isFixed && draft.steps.length > 0)
    yield* later(stage, draft, clause);
  const now = newEpisode({ ...waits, isResponding: false });
  const game = stage.trace(waits)?.paused;
  const isFree = isSlow && game && !clause.times?.some(({ kind }) => kind !== "after" && kind !== "afterwards");
  if (isFree && draft.steps.length === 0 && draft.game.start === undefined) return yield startingWith(now, actor);
  const seated = isFree && activeIn(game) !== actor ? inTurnOf(stage, now, actor) : undefined;
  if (seated) return yield seated;
  yield now;
  // To act before a prohibition has resolved, or after it has ended, is not what a question about it means.
  // Nor is it to tap a land in response to the player's own animating it (302.6).
  const isOwn = draft.steps.at(-1)?.by === actor;
  const isForbidden = stage.failures
    .slice(known)
    .some(({ refusal }) => refusal?.rules.some((rule) => rule === "101.2" || (isOwn && rule === "302.6")));
  if (isForbidden && !stage.maySupplyCause) return;
  // "Activate only during your upkeep": where no time is told, it is that one which is meant.
  const isUntimed = draft.steps.length === 0 && draft.game.start === undefined && !clause.times?.length;
  if (isUntimed && stage.failures.slice(known).some(({ refusal }) => /part of the turn/.test(refusal?.text ?? "")))
    for (const whose of [actor, opponentIn(draft, actor)])
      for (const step of ["upkeep", "begin-combat", "end"] as const) {
        const then = atMoment(stage, draft, { kind: "step", step, whose: player(whose) });
        if (then) yield assuming(settled(stage, then), `It is ${whose}'s ${STEP_NAMES[step]}.`);
      }
  if (waits !== draft && !isSlow) {
    if (!isFirstResponse) yield responding;
    yield* midway(stage, draft);
  }
  // What can't be done twice in a turn, or by a creature that is new, was done in a later one.
  const isTooSoon = stage.failures
    .slice(known)
    .some(({ refusal }) => refusal?.rules.some((rule) => TOO_SOON.includes(rule)));
  const isOpen = clause.times?.length
    ? clause.times.every(({ kind }) => kind === "afterwards")
    : !draft.players.includes(ME);
  if (game && isTooSoon && isOpen && stage.maySupplyCause && !clause.intended && draft.steps.length > 0) {
    const turn = game.state.turn.number + (turnsBetween(draft, activeIn(game), actor) || draft.players.length);
    yield newEpisode(assuming(withSteps(now, { at: `turn ${turn}` }), `${actor} waits for their own turn.`));
  }
  const labels = entitiesOf(clause.object).map((entity) => placementOf(draft, entity)?.label);
  const own = draft.steps.filter(({ activate, cast }) => labels.some((label) => label === (activate ?? cast)));
  if (game && isSetAside({ steps: own }) && stage.maySupplyCause && !clause.times?.length) {
    const turn = game.state.turn.number + (activeIn(game) === actor ? draft.players.length : 1);
    yield newEpisode(assuming(withSteps(now, { at: `turn ${turn}` }), `${actor} waits for a later turn.`));
  }
  const isThisTurn =
    isSlow && game && activeIn(game) === actor && clause.times?.every(({ kind }) => kind === "this turn");
  if (!game || !(isFree || isThisTurn)) return;
  const { number, step } = game.state.turn;
  const turns = turnsBetween(draft, activeIn(game), actor);
  // "After that resolves" does not mean once an effect that lasts for this turn has ended.
  const isSoon = clause.times?.length && game.state.effects.some(({ duration }) => duration.lasts === "this turn");
  if (turns > 0 && isSoon && stage.maySupplyCause) return;
  if (turns > 0) {
    yield newEpisode(assuming(withSteps(now, { at: `turn ${number + turns}` }), `${actor} waits for their own turn.`));
  } else if (step !== "main1" && step !== "main2") {
    yield newEpisode(withSteps(now, { at: COMBAT_STEPS.includes(step) ? "main2" : "main1" }));
  }
}
