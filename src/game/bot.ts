import type { Answer, Decision, DecisionKind } from "../engine/decisions/ask.ts";
import type { Game } from "../engine/game.ts";
import type { PlayerId } from "../engine/state/ids.ts";
import { type Action, canBeTaken, candidateActions, legalActions } from "../engine/turn/actions.ts";
import { PASS } from "./questions.ts";
import { goesThrough } from "./sample.ts";
import type { Sight } from "./sight.ts";

/** A player that the program plays. It sees the game only through `sight`, and takes its random numbers from `sight.dice`. */
export interface Bot {
  readonly name: string;
  /** A bot that looks ahead remembers its plan, so it gives a new bot for each seat of each game. Others keep no state. */
  forSeat?(): Bot;
  /** Whether it would pass now whatever it could do, which saves listing its actions. */
  passes?(sight: Sight): boolean;
  /** Whether it might now make mana with nothing to pay for yet. */
  floatsMana?(sight: Sight): boolean;
  /** Picks one of two or more `actions`: passing, and the legal actions, with mana abilities only if it floats mana. */
  act(sight: Sight, actions: readonly Action[]): Action;
  /**
   * For a bot that need not see all its legal actions: picks one of the `candidates`, which hold all of those and some
   * others, and has only the ones that it would take judged. It is asked in place of `act`, at every priority.
   */
  propose?(sight: Sight, candidates: readonly Action[], isLegal: (action: Action) => boolean): Action;
  /** Answers a question that has more than one answer. `decision.assumed` is always legal. */
  decide<K extends DecisionKind>(sight: Sight, decision: Decision<K>): Answer<K>;
}

/** The actions that the bot is to pick from, for `player`, who has priority. If there is only one, it is taken. */
export function actionsFor(bot: Bot, sight: Sight, game: Game, player: PlayerId): readonly Action[] {
  if (bot.passes?.(sight)) return [PASS];
  const withManaAbilities = bot.floatsMana?.(sight) ?? false;
  if (!bot.propose) return legalActions(game, player, withManaAbilities);
  const isLegal = (action: Action): boolean => canBeTaken(game, player, action) === true;
  return [bot.propose(sight, candidateActions(game, player, withManaAbilities), isLegal)];
}

/** A bot's answers, for the kinds of question on which it has a view. */
export type Answerers = {
  readonly [K in DecisionKind]?: (sight: Sight, decision: Decision<K>) => Answer<K> | undefined;
};

/** Undefined also if the answer could not be followed through. */
export function answerBy<K extends DecisionKind>(
  answerers: Answerers,
  sight: Sight,
  decision: Decision<K>,
): Answer<K> | undefined {
  const answerer: Answerers[K] = answerers[decision.kind];
  const answer = answerer?.(sight, decision);
  return answer !== undefined && goesThrough(decision, answer) ? answer : undefined;
}
