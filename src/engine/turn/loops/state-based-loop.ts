import { forkGame, type Game } from "../../game.ts";
import { stateBasedActions } from "../state-based-actions.ts";
import { visiblePosition } from "./position.ts";
import { REPETITIONS } from "./rounds.ts";
import { isChoice } from "./way-out.ts";

/** 104.4b: whether state-based actions will go on for ever, as when a loss is replaced but its cause remains. */
export function isStateBasedLoop(start: Game): boolean {
  let hasChoices = false;
  const game = forkGame(start, {
    findsItsOwnWay: true,
    decide(_game, decision) {
      hasChoices ||= isChoice(decision);
      return undefined;
    },
  });
  const position = visiblePosition(game);
  for (let round = 0; round < REPETITIONS; round++)
    if (!stateBasedActions(game) || game.state.over || hasChoices || visiblePosition(game) !== position) return false;
  return true;
}
