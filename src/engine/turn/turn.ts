import { COMBAT_STEPS, STEPS, type Step } from "../../ir/terms.ts";
import { eventsThisTurn } from "../characteristics/evaluate/history.ts";
import { withTurnKept } from "../characteristics/evaluate/periods.ts";
import { controllerOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { actAfterSkipping } from "../effects/replacements.ts";
import { expire, expireAtTurnOf, reachUpkeep } from "../events/durations.ts";
import type { GameEvent } from "../events/event.ts";
import { commit, nothingRespondsTo, noticeChanges, recordDirectly } from "../events/perform.ts";
import { replaced } from "../events/replace.ts";
import type { StepHooks } from "../events/schedule.ts";
import { mayApply, stepHooks } from "../events/schedule.ts";
import type { Game } from "../game.ts";
import type { Mechanic } from "../rulebook.ts";
import type { PlayerId } from "../state/ids.ts";
import { BOARD, HISTORY, ROUTINE_HISTORY, TURN } from "../state/parts.ts";
import { areOpponents, isActive, teamOf } from "../state/players.ts";
import { exists, objectOf, objectsIn } from "../state/read.ts";
import type { Lasting, Turn } from "../state/state.ts";
import { markGame, markPlayer, noteChange, updateObject } from "../state/write.ts";
import { givePriority, prepareForPriority } from "./priority.ts";
import { stepsLeftInPhase, turnAt, updateTurn } from "./steps.ts";
import { turnBasedActions } from "./turn-based-actions.ts";

declare module "../state/state.ts" {
  interface Turn {
    /** For an extra turn, when it was made. */
    readonly extra?: number;
  }
  interface GameMarks {
    /** When each of the extra turns to come was made, the next first. */
    extraTurnsMade: readonly number[];
  }
}

/** The first player of the next team in turn order. */
function nextInOrder(game: Game, last: PlayerId): PlayerId {
  const count = game.state.players.length;
  let next = (last + 1) % count;
  while (next !== last && !areOpponents(game, last, next)) next = (next + 1) % count;
  return next;
}

/** 302.6: as a turn begins. */
export function cureSummoningSickness(game: Game): void {
  for (const id of objectsIn(game, "battlefield")) {
    if (objectOf(game, id).summoningSick && isActive(game, controllerOf(game, id)))
      updateObject(game, id, { summoningSick: false });
  }
}

declare module "../state/state.ts" {
  interface PlayerMarks {
    /** They have left the game, and since then a turn of theirs would have begun (800.4k). */
    missedTurn: boolean;
  }
}

function beginNextTurn(game: Game): void {
  const [extra, ...extraTurns] = game.state.extraTurns;
  const lastInOrder =
    extra === undefined ? nextInOrder(game, game.state.turn.lastInOrder) : game.state.turn.lastInOrder;
  const [made, ...extraTurnsMade] = game.state.marks.extraTurnsMade ?? [];
  if (made !== undefined) markGame(game, { extraTurnsMade });
  const team = teamOf(game, extra ?? lastInOrder);
  const active = team[0] ?? lastInOrder;
  game.state.extraTurns = extraTurns;
  if (lastInOrder !== game.state.turn.lastInOrder) updateTurn(game, { lastInOrder });
  if (!exists(game, active)) {
    // 800.4k, 800.4m
    for (const player of team) markPlayer(game, player, { missedTurn: true });
    expireAtTurnOf(game, team);
    return;
  }
  const events = replaced(game, { kind: "turnBegins", player: extra ?? active, extra: extra !== undefined });
  if (events.some((event) => event.kind === "turnBegins")) {
    const number = game.state.turn.number + 1;
    const turn: Turn = {
      number,
      active,
      lastInOrder,
      extra: made,
      step: "untap",
      stage: "beginning",
      upcoming: STEPS.slice(1),
    };
    const { state } = game;
    state.turn = turn;
    state.lastTurnHistory = state.history;
    state.earlierHistory = withTurnKept(state.history, state.earlierHistory);
    state.history = null;
    const waits = ({ duration }: Lasting): boolean => duration.lasts === "during next turn";
    noteChange(game, state.effects.some(waits) || state.delayed.some(waits) ? BOARD : TURN | HISTORY | ROUTINE_HISTORY);
    expireAtTurnOf(game, team);
    noticeChanges(game);
    cureSummoningSickness(game);
  }
  commit(game, events);
}

function moveToNextStep(game: Game): void {
  const { turn } = game.state;
  const step = turn.upcoming[0];
  game.state.turn = step
    ? turnAt(turn, step, "beginning", turn.upcoming.slice(1))
    : turnAt(turn, turn.step, "over", turn.upcoming);
  noteChange(game, TURN);
}

/** 103.8a, 103.8b. A draw step that an effect adds later in that turn is not skipped. */
function skipsFirstDraw(game: Game): boolean {
  const { turn, players, format, marks } = game.state;
  return (
    turn.step === "draw" &&
    turn.number === 1 &&
    !eventsThisTurn(game.state.history, "stepBegins").some(({ step }) => step !== "untap" && step !== "upkeep") &&
    ((marks.playersAtStart ?? players.length) === 2 || format === "two-headed-giant")
  );
}

/** Returns whether the step does begin, and is not skipped. */
function announceStep(game: Game, event: GameEvent<"stepBegins">): boolean {
  if (nothingRespondsTo(game, "stepBegins", 0, event)) {
    recordDirectly(game, event);
    return true;
  }
  const events = replaced(game, event);
  commit(game, events);
  return events.some(({ kind }) => kind === "stepBegins");
}

function callEach(game: Game, hooks: StepHooks["stepBegins"], step: Step): void {
  for (const each of hooks) if (mayApply(game, each)) each.hook(game, step);
}

function beginStep(game: Game): void {
  const { step, active } = game.state.turn;
  const hooks = stepHooks(game, step);
  if (skipsFirstDraw(game) || hooks.omitsStep.some((each) => mayApply(game, each) && each.hook(game, step))) {
    moveToNextStep(game);
    return;
  }
  if (!announceStep(game, { kind: "stepBegins", step, player: active })) {
    // 500.11: to skip the beginning of combat is to skip the phase.
    if (step === "begin-combat") updateTurn(game, { upcoming: game.state.turn.upcoming.slice(stepsLeftInPhase(game)) });
    moveToNextStep(game);
    return;
  }
  actAfterSkipping(game);
  if (step === "upkeep") reachUpkeep(game);
  callEach(game, hooks.stepOpens, step);
  turnBasedActions(game, step);
  callEach(game, hooks.stepBegins, step);
  // 502.4, 514.3
  const quiet =
    step === "untap" || (step === "cleanup" && !prepareForPriority(game) && objectsIn(game, "stack").length === 0);
  const { turn } = game.state;
  const upcoming: readonly Step[] = step === "cleanup" && !quiet ? ["cleanup", ...turn.upcoming] : turn.upcoming;
  game.state.turn = turnAt(turn, turn.step, quiet ? "ending" : "priority", upcoming);
  if (!quiet) givePriority(game, active);
}

function endStep(game: Game): void {
  const { step } = game.state.turn;
  // 500.5, 500.5a
  const { effects, delayed } = game.state;
  if (effects.length + delayed.length > 0 && COMBAT_STEPS.includes(step) && stepsLeftInPhase(game) === 0) {
    expire(game, (each) => each.duration.lasts === "this combat", "500.5a");
  }
  if (step === "upkeep") expire(game, (each) => each.duration.lasts === "this upkeep", "500.5");
  callEach(game, stepHooks(game, step).stepEnds, step);
  moveToNextStep(game);
  noticeChanges(game);
}

/** While nobody has priority: begins the step, ends it, or begins the next turn, whichever is due. */
export function proceed(game: Game): void {
  const { stage } = game.state.turn;
  if (stage === "beginning") beginStep(game);
  else if (stage === "over") beginNextTurn(game);
  else endStep(game);
}

/** Goes on until a player has priority or the game is over. */
export function proceedToPriority(game: Game): void {
  while (!game.state.over && game.state.priority === null) proceed(game);
}

export const turns = {
  events: {
    turnBegins: {
      subject: (event) => event.player,
      would: (_game, event) => (event.extra ? "begin an extra turn" : "begin a turn"),
      commit: (game, events) => {
        for (const { player, extra } of events)
          if (extra) game.log?.say(`${nameOf(game, player)} takes an extra turn.`, "500.7");
      },
    },
    // The turn's record says which step it is. The event is there for triggers and for effects that skip steps.
    stepBegins: {
      isRoutine: true,
      subject: (event) => event.player,
      would: (_game, event) => `begin their ${event.step} step`,
      commit: () => undefined,
    },
  },
} satisfies Mechanic;

declare module "../state/state.ts" {
  interface GameMarks {
    /** How many players began the game, if not all who have a seat did. */
    playersAtStart: number;
  }
}
