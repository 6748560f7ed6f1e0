import { detectStateTriggers } from "../events/triggers/detect.ts";
import type { Game } from "../game.ts";
import { explainLayers } from "../reasons/layers.ts";
import { explainReprieves } from "../reasons/resolution.ts";
import { putTriggersOnStack } from "../stack/put-triggers.ts";
import { resolveTop } from "../stack/resolve.ts";
import type { PlayerId } from "../state/ids.ts";
import { firstPlayerFrom, playersLeft } from "../state/players.ts";
import { objectsIn } from "../state/read.ts";
import { countIdleResolution, drawByLoop, drawIfLooping } from "./loops/draw.ts";
import { REPETITIONS } from "./loops/rounds.ts";
import { isStateBasedLoop } from "./loops/state-based-loop.ts";
import { stateBasedActions } from "./state-based-actions.ts";
import { turnAt } from "./steps.ts";

/** 117.5: state-based actions, then triggers, until there are none. Returns whether there were any. */
export function prepareForPriority(game: Game): boolean {
  let any = false;
  let idleRounds = 0;
  let checks = 0;
  while (!game.state.over) {
    if (game.log) explainLayers(game);
    detectStateTriggers(game);
    if (!stateBasedActions(game)) {
      if (game.state.triggered.length === 0) break;
      const { eventCount } = game.state;
      putTriggersOnStack(game);
      // 603.8: a state trigger that has no legal target is removed from the stack, and triggers again.
      idleRounds = game.state.eventCount === eventCount ? idleRounds + 1 : 0;
      if (idleRounds > REPETITIONS) drawByLoop(game, "An ability keeps triggering and nobody ever gets priority");
    } else if (++checks % REPETITIONS === 0 && !game.state.over && isStateBasedLoop(game))
      drawByLoop(game, "The same state-based action keeps being due and nobody ever gets priority");
    any = true;
  }
  return any;
}

/** Gives priority afresh to a player or, if they have left the game, to the next (800.4j). */
export function givePriority(game: Game, player: PlayerId): void {
  prepareForPriority(game);
  game.state.passes = 0;
  const { over, turn } = game.state;
  game.state.priority = over || turn.stage !== "priority" ? null : firstPlayerFrom(game, player);
}

function resolveThenGivePriority(game: Game): void {
  game.state.priority = null;
  const { history } = game.state;
  resolveTop(game);
  if (game.log) explainReprieves(game, history);
  // 117.3b. 724.1f: once an effect has ended the turn or the phase, what triggered waits for the next step.
  if (game.state.turn.stage !== "ending") givePriority(game, game.state.turn.active);
}

/** 117.3d, 117.4 */
export function passPriority(game: Game): void {
  const { state } = game;
  if (state.priority === null) throw new Error("Nobody has priority.");
  game.log?.listener?.({ kind: "passes", player: state.priority });
  state.passes += 1;
  if (state.passes < playersLeft(game)) {
    state.priority = firstPlayerFrom(game, state.priority + 1);
    return;
  }
  state.priority = null;
  if (objectsIn(game, "stack").length === 0) {
    state.turn = turnAt(state.turn, state.turn.step, "ending", state.turn.upcoming);
    return;
  }
  const { eventCount, history } = state;
  resolveThenGivePriority(game);
  if (game.state.turn.stage === "ending") return;
  if (game.state.eventCount === eventCount) countIdleResolution(game);
  drawIfLooping(game, resolveThenGivePriority, history);
}
