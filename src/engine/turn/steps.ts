/** Where the turn stands, and the steps and turns that are still to come. */

import type { Step } from "../../ir/terms.ts";
import type { Game } from "../game.ts";
import type { PlayerId } from "../state/ids.ts";
import { BOARD, TURN } from "../state/parts.ts";
import type { Turn } from "../state/state.ts";
import { markGame, nextTimestamp, noteChange, updateState } from "../state/write.ts";

/** The steps with which a phase begins (500.1). */
const PHASE_OPENERS: readonly Step[] = ["untap", "main1", "begin-combat", "main2", "end"];

export function turnAt(turn: Turn, step: Step, stage: Turn["stage"], upcoming: readonly Step[]): Turn {
  const { number, active, lastInOrder, extra } = turn;
  return { number, active, lastInOrder, extra, step, stage, upcoming };
}

export function updateTurn(game: Game, patch: Partial<Turn>): void {
  const { turn } = game.state;
  game.state.turn = Object.assign(turnAt(turn, turn.step, turn.stage, turn.upcoming), patch);
  noteChange(game, patch.active === undefined && patch.number === undefined ? TURN : BOARD);
}

/** How many of the upcoming steps still belong to the current phase. */
export function stepsLeftInPhase(game: Game): number {
  const { upcoming } = game.state.turn;
  const next = upcoming.findIndex((step) => PHASE_OPENERS.includes(step));
  return next < 0 ? upcoming.length : next;
}

/** 500.8: adds phases, given as their steps, directly after the current phase. */
export function addPhases(game: Game, steps: readonly Step[]): void {
  updateTurn(game, { upcoming: game.state.turn.upcoming.toSpliced(stepsLeftInPhase(game), 0, ...steps) });
}

/** 500.7: the turn that was added last is taken first. Returns what its `extra` will be. */
export function addTurn(game: Game, player: PlayerId): number {
  const timestamp = nextTimestamp(game);
  updateState(game, { extraTurns: [player, ...game.state.extraTurns] });
  markGame(game, { extraTurnsMade: [timestamp, ...(game.state.marks.extraTurnsMade ?? [])] });
  return timestamp;
}
