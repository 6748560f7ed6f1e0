/** Moves a draft on to the time that a clause speaks of. */

import type { Game } from "../../engine/game.ts";
import { objectsIn, playerOf } from "../../engine/state/read.ts";
import { COMBAT_STEPS, STEPS, type Step } from "../../ir/terms.ts";
import { type Clause, type Entity, entitiesIn, entitiesOf, playersOf, type Referent, type Time } from "../meaning.ts";
import { eventMatches, isTrue } from "../play/match.ts";
import type { Scene, Trace } from "../play/trace.ts";
import { isState } from "../verb.ts";
import { IS_NEXT, isAboutToResolve, RESOLVE, TARGET } from "../verbs/core.ts";
import { assuming, type Draft, newEpisode, placementOf, startingWith, withGame, withSteps } from "./draft.ts";
import { provide } from "./provide.ts";
import type { Stage } from "./stage.ts";

type Bound = Clause<Referent>;

const depthOf = (game: Game): number => objectsIn(game, "stack").length;
const isPass = ({ notice }: Scene): boolean => notice.kind === "passes";

export function activeIn(game: Game): string {
  return playerOf(game, game.state.turn.active).name;
}

/** Adds the steps that lead to a scene in which a player has priority. One that is past already changes nothing. */
export function advanceTo(trace: Trace, scene: Scene): Draft {
  const { draft, paused } = trace;
  if (scene.step < draft.steps.length) return draft;
  const isThen = ({ state: { turn } }: Game): boolean =>
    turn.number === scene.game.state.turn.number && turn.step === scene.game.state.turn.step;
  const { number, step } = scene.game.state.turn;
  const between = trace.scenes
    .slice(0, trace.scenes.indexOf(scene))
    .filter((each) => each.step >= draft.steps.length && isThen(each.game));
  const resolutions = between.filter(isAboutToResolve).length;
  const steps = [
    ...(isThen(paused) ? [] : [{ at: `turn ${number} ${step}` }]),
    ...(resolutions > 0 ? [{ resolve: resolutions }] : []),
  ];
  return { ...withSteps(draft, ...steps), isResponding: depthOf(scene.game) > 0 };
}

/** Lets all that is on the stack resolve. */
export function settled(stage: Stage, draft: Draft): Draft {
  const paused = stage.trace(draft)?.paused;
  return paused && depthOf(paused) > 0 ? { ...withSteps(draft, { resolve: "all" }), isResponding: false } : draft;
}

/** The story so far in that player's turn, if it leaves the turn open. What lasts "this turn" then still does. */
export function inTurnOf(stage: Stage, draft: Draft, player: string): Draft | undefined {
  const isFixed = draft.game.start !== undefined || draft.steps.some(({ at, attack }) => (at ?? attack) !== undefined);
  if (isFixed) return undefined;
  const known = stage.failures.length;
  const [seated] = stage.check(startingWith(draft, player));
  // That the story needs the other turn is no obstacle to what follows.
  stage.failures.splice(known);
  return seated && draft.players[0] !== seated.players[0] ? assuming(seated, `It is ${player}'s turn.`) : seated;
}

/** The next scene in which it happens if the players only pass, or else the last in this part of the story. */
function sceneOf(stage: Stage, draft: Draft, said: Bound): { trace: Trace; scene: Scene } | undefined {
  const clause = said.verb === RESOLVE ? { ...said, verb: IS_NEXT, doer: undefined } : said;
  for (const horizon of ["near", "far"] as const) {
    const trace = stage.trace(draft, horizon);
    const matches = trace ? eventMatches(trace, clause, { from: draft.episode.from }) : [];
    const scenes = matches.flatMap(({ scene }) => scene ?? []);
    const scene = scenes.find(({ step }) => step >= draft.steps.length) ?? scenes.at(-1);
    if (trace && scene && isTrue(matches, clause)) return { trace, scene };
  }
  return undefined;
}

/** The last moment before it at which a player has priority. */
export function justBefore(stage: Stage, draft: Draft, clause: Bound): Draft | undefined {
  const found = sceneOf(stage, draft, clause);
  const last = found?.trace.scenes.slice(0, found.trace.scenes.indexOf(found.scene) + 1).findLast(isPass);
  return found && last && last.step >= draft.steps.length ? advanceTo(found.trace, last) : undefined;
}

/** After a spell resolves, so has whatever it put on the stack. */
export function justAfter(stage: Stage, draft: Draft, clause: Bound): Draft | undefined {
  const found = sceneOf(stage, draft, clause);
  if (!found) return undefined;
  const { trace, scene } = found;
  const most = clause.verb === RESOLVE ? depthOf(scene.game) - 1 : Infinity;
  const isThere = (each: Scene): boolean => isPass(each) && depthOf(each.game) <= most;
  const far = trace.scenes.slice(trace.scenes.indexOf(scene) + 1).find(isThere);
  if (far) return advanceTo(trace, far);
  // Nobody has passed since, so the stack emptied there.
  const last = trace.scenes.slice(0, trace.scenes.indexOf(scene) + 1).findLast(isPass);
  const { number, step } = scene.game.state.turn;
  const there =
    last && scene.step >= draft.steps.length && step !== trace.paused.state.turn.step
      ? withSteps(draft, { at: `turn ${number} ${step}` })
      : draft;
  return settled(stage, there);
}

function stepsOf(step: Step): readonly Step[] {
  if (step === "begin-combat") return COMBAT_STEPS;
  if (step === "damage") return ["first-strike", "damage"];
  return step === "end" ? ["end", "cleanup"] : [step];
}

export function atMoment(
  stage: Stage,
  draft: Draft,
  time: Extract<Time<Referent>, { kind: "step" | "turn" }>,
): Draft | undefined {
  const [whose] = playersOf(time.whose);
  const step = time.kind === "step" ? time.step : "main1";
  const steps = stepsOf(step);
  const arrive = (from: Draft, turn: number, first: Step): Draft => ({
    ...withSteps(from, { at: `turn ${turn} ${first}` }),
    episode:
      time.kind === "step" ? { from: from.steps.length, during: { turn, steps } } : { from: from.steps.length + 1 },
    isResponding: false,
  });
  if (draft.steps.length === 0 && draft.game.start === undefined && !(time.next && draft.history.length > 0)) {
    const seated = whose === undefined ? draft : startingWith(draft, whose);
    // 103.8a: the first turn has no draw, so a story that starts early in a turn starts a round later.
    const isWhole = time.kind === "turn" && time.next;
    const turn = isWhole || STEPS.indexOf(step) < STEPS.indexOf("main1") ? draft.players.length + 1 : 1;
    return arrive(withGame(seated, { start: `turn ${turn} ${turn > 1 ? "untap" : "main1"}` }), turn, step);
  }
  const trace = stage.trace(draft, "far");
  if (!trace) return undefined;
  const now = trace.paused.state.turn;
  const isTheirs = (game: Game): boolean => whose === undefined || activeIn(game) === whose;
  const isThisTurn = time.kind === "step" && !time.inNextTurn;
  if (
    !time.next &&
    (isThisTurn || time.kind === "turn") &&
    isTheirs(trace.paused) &&
    (time.kind === "turn" || steps.includes(now.step))
  )
    return draft;
  const begins = ({ notice, game, step: index }: Scene): boolean =>
    index >= draft.steps.length &&
    isTheirs(game) &&
    (isThisTurn || game.state.turn.number > now.number) &&
    notice.kind === "events" &&
    notice.moment.events.some((event) => event.kind === "stepBegins" && steps.includes(event.step));
  const turn = trace.scenes.find(begins)?.game.state.turn;
  return turn && arrive(draft, turn.number, turn.step);
}

/** In "attacks with X. After it attacks, …" the deed is only spoken of again, and is not done a second time. */
function doneOrTold(stage: Stage, draft: Draft, clause: Bound): Iterable<Draft> {
  const { verb, negated, isAgain, details, purposes, manner, times = [] } = clause;
  const isPlain = verb.ways && !isState(verb) && !negated && !isAgain && !details && !purposes && !manner;
  const isKnown = clause.object && entitiesIn(clause).every((entity) => placementOf(draft, entity));
  const trace = isPlain && isKnown ? stage.trace(draft) : undefined;
  const isThen = ({ step, game }: Scene): boolean =>
    step < draft.steps.length &&
    times.every((time) => time.kind === "step" && !time.next && !time.whose && time.step === game.state.turn.step);
  const past = trace ? eventMatches(trace, clause, draft.episode).filter(({ scene }) => scene && isThen(scene)) : [];
  return past.length > 0 && isTrue(past, clause) ? [draft] : stage.tell(draft, clause);
}

/** What is spoken of only as what is responded to has been cast, activated or triggered. */
function whileOnStack(stage: Stage, draft: Draft, object: Referent): Draft | undefined {
  const clause = { verb: RESOLVE, object };
  const isUntold = entitiesOf(object).some(
    (entity) => entity.card && (draft.steps.length === 0 || !placementOf(draft, entity)),
  );
  const known = justBefore(stage, draft, clause);
  const [begun] = known || !isUntold ? [] : stage.telling.tell(draft, clause);
  return begun ? justBefore(stage, begun, clause) : known;
}

/**
 * "Casts it and targets X. In response, …" is said of the trigger that has that target, if the spell has none. And a land
 * that is played is never on the stack (305.1).
 */
function whileItsTriggerWaits(stage: Stage, draft: Draft, object: Referent): Draft | undefined {
  const at = draft.steps.length - 1;
  const { cast, play } = draft.steps[at] ?? {};
  const isLast =
    object.kind === "things" &&
    object.entities.some((each) => placementOf(draft, each)?.label === (cast ?? play ?? ""));
  const trace = isLast ? stage.trace(draft) : undefined;
  if (!trace) return undefined;
  if (play !== undefined) return depthOf(trace.paused) > 0 ? { ...draft, isResponding: true } : undefined;
  const told = draft.expected.filter(
    ({ clause, span }) => clause.verb === TARGET && !clause.negated && span.from >= at,
  );
  const [scene, second] = told.map(({ clause, span }) => eventMatches(trace, clause, span)[0]?.scene);
  const next =
    scene && !second && scene.step > at ? trace.scenes.slice(trace.scenes.indexOf(scene)).find(isPass) : undefined;
  return next && advanceTo(trace, next);
}

function* atTime(stage: Stage, draft: Draft, time: Time<Referent>): Generator<Draft | undefined> {
  switch (time.kind) {
    case "this turn":
    case "in total":
    case "earlier":
      return yield draft;
    case "last turn":
      return;
    case "afterwards":
      return yield settled(stage, draft);
    case "step":
    case "turn":
      return yield atMoment(stage, draft, time);
    case "response":
      if (!time.to) return yield { ...draft, isResponding: true };
      return yield whileItsTriggerWaits(stage, draft, time.to) ?? whileOnStack(stage, draft, time.to);
    case "before": {
      // "Before it deals damage to a creature" brings in one that is none of those named so far.
      const isNew = (entity: Entity): boolean =>
        entity.otherThan !== undefined && !entity.isGiven && !placementOf(draft, entity);
      for (const ready of entitiesOf(time.clause.other).some(isNew) ? provide(stage, draft, time.clause) : [draft])
        yield justBefore(stage, ready, time.clause);
      return;
    }
    case "after":
      if (isState(time.clause.verb)) return yield* stage.tell(settled(stage, draft), time.clause);
      for (const told of doneOrTold(stage, draft, time.clause)) {
        const after = time.clause.negated ? settled(stage, told) : justAfter(stage, told, time.clause);
        yield after;
        // A player may also act while what it put on the stack is still there.
        const sooner =
          time.clause.verb === RESOLVE
            ? justAfter(stage, told, { ...time.clause, verb: IS_NEXT, doer: undefined })
            : undefined;
        if (
          sooner &&
          JSON.stringify(sooner.steps) !== JSON.stringify(after?.steps) &&
          sooner.isResponding &&
          stage.maySupplyCause
        )
          yield sooner;
      }
      return;
    case "as":
      for (const told of doneOrTold(stage, draft, time.clause)) {
        const ready = time.clause.verb === RESOLVE ? justBefore(stage, told, time.clause) : undefined;
        // What made it happen stays part of what is asked about, unless that was in another step.
        const isElsewhen = ready?.steps.slice(told.steps.length).some(({ at }) => at !== undefined);
        yield ready && isElsewhen ? newEpisode(ready) : told;
      }
  }
}

export function* atTimes(stage: Stage, draft: Draft, times: readonly Time<Referent>[] = []): Generator<Draft> {
  const [first, second, ...rest] = times;
  if (!first) return yield draft;
  // What is so as the story begins is set up before its first step is reached.
  if (first.kind === "step" && second?.kind === "as" && second.clause.verb.name === "be in" && draft.steps.length === 0)
    return yield* atTimes(stage, draft, [second, first, ...rest]);
  // "After those resolve, while Shock is still on the stack": only what is above it resolves.
  if (first.kind === "afterwards" && second?.kind === "response" && second.to)
    return yield* atTimes(stage, draft, [second, ...rest]);
  if (first.kind === "before" && second?.kind === "after")
    return yield* atTimes(stage, draft, [second, first, ...rest]);
  // "After it enters but before its trigger resolves": the second is the one that fixes the moment.
  const isBound = first.kind === "after" && second?.kind === "before" && !isState(first.clause.verb);
  const drafts = isBound ? doneOrTold(stage, draft, first.clause) : atTime(stage, draft, first);
  for (const next of drafts) if (next) yield* atTimes(stage, next, second ? [second, ...rest] : []);
}

/** Lets time pass until it happens of itself, as an upkeep trigger does. */
export function waitedFor(stage: Stage, draft: Draft, clause: Bound): Draft | undefined {
  const found = sceneOf(stage, draft, clause);
  if (!found || found.scene.step < draft.steps.length) return undefined;
  const { number: turn, step } = found.scene.game.state.turn;
  return {
    ...withSteps(draft, { at: `turn ${turn} ${step}` }),
    episode: { from: draft.steps.length, during: { turn, steps: [step] } },
    isResponding: false,
  };
}
