/** One way to play on from a question: by habit, in a copy of the game, until the bot's next upkeep is over. */

import type { Answer, Decision, DecisionKind } from "../../engine/decisions/ask.ts";
import type { Turn } from "../../engine/state/state.ts";
import type { Action } from "../../engine/turn/actions.ts";
import type { Bot } from "../../game/bot.ts";
import type { Bookmark } from "../../game/lookahead.ts";
import { widened } from "../../game/questions.ts";
import type { Sight } from "../../game/sight.ts";
import { faceOf } from "../actions.ts";
import { quickBot } from "../quick/bot.ts";
import { THE_GAME } from "../quick/worth.ts";
import { actionsToTry, type Departure, departuresFromAnswer } from "./departures.ts";
import { worthOfOpenMana } from "./evaluate.ts";
import { isFirstTime } from "./first-time.ts";
import { habitualAction, keyOf, type Resolutions } from "./habits.ts";
import { habitualAnswer } from "./habitual-answers.ts";
import { floatsMana, momentOf } from "./moments.ts";
import { answerOf, type Move, moveOf, situationOf } from "./moves.ts";
import { purposesOf } from "./purposes.ts";

/** A question of the bot's in a line, in this turn. */
export interface Point {
  readonly situation: string;
  readonly bookmark: Bookmark;
  readonly move: Move;
  /** Those with which the move was made. */
  readonly resolutions: Resolutions;
  /** What has come up here for the first time in this search. */
  readonly untried: readonly Departure[];
}

export interface Line {
  readonly points: readonly Point[];
  readonly score: number;
  /** The names of the cards that it drew this turn, in this deal. */
  readonly drawn: readonly string[];
  readonly positions: number;
}

/** What the lines of one search share. */
export interface Survey {
  readonly turn: Turn;
  evaluate(later: Sight): number;
  /** Whether a card has come from the library, so that what follows holds only for this deal. */
  hasDrawn(later: Sight): boolean;
  /** The actions and questions that have come up. */
  readonly seen: Set<string>;
}

const MOST_POSITIONS = 250;
/** In one line. After that it declines, and stops repeating, which ends any loop. */
const MOST_REPETITIONS = 45;
const EXTRA_TURN = 12;
const SOONER = 500;
/** For a debt that the line may have paid only by the luck of its draws. */
const GAMBLE = 40;

/** Opponents attack and block, and cast nothing: their hands are only guesses. */
const OPPONENT: Bot = { ...quickBot, passes: () => true, decide: habitualAnswer };

class LinePlayer implements Bot {
  readonly name = "line";
  readonly points: Point[] = [];
  readonly #survey: Survey;
  /** The first line of a search looks into its first action only. The rest is searched when the game gets there. */
  readonly #isFirstLine: boolean;
  #forced: Move | undefined;
  #resolutions: Resolutions;
  #actions = 0;
  #lastAction = "";
  #repetitions = 0;
  /** How many cards it had drawn this turn when it ran up a debt. */
  #drawnAtDebt = Infinity;

  constructor(survey: Survey, resolutions: Resolutions, departure: Departure | undefined) {
    this.#survey = survey;
    this.#isFirstLine = departure === undefined;
    this.#forced = departure?.move;
    this.#resolutions = departure?.resolutions ?? resolutions;
  }

  hasDrawnSinceDebt(sight: Sight): boolean {
    return sight.drawnThisTurn.length > this.#drawnAtDebt;
  }

  passes(sight: Sight): boolean {
    return sight.turn.number !== this.#survey.turn.number || momentOf(sight) === undefined;
  }

  floatsMana(sight: Sight): boolean {
    return floatsMana(sight);
  }

  #note(sight: Sight, decision: Decision | null, move: Move, untried: readonly Departure[]): void {
    const situation = situationOf(sight, decision);
    this.points.push({ situation, bookmark: sight.bookmark(), move, resolutions: this.#resolutions, untried });
    this.#forced = undefined;
  }

  act(sight: Sight, actions: readonly Action[]): Action {
    const forced = this.#forced;
    if (this.#resolutions.repeats !== undefined && ++this.#repetitions > MOST_REPETITIONS)
      this.#resolutions = { avoids: this.#resolutions.avoids };
    const action =
      (forced && "action" in forced && actions.find((each) => keyOf(sight, each) === forced.action)) ||
      habitualAction(sight, actions, this.#resolutions);
    const key = keyOf(sight, action);
    if (action.kind === "cast" && purposesOf(faceOf(sight, action)).comesDue)
      this.#drawnAtDebt = Math.min(this.#drawnAtDebt, sight.drawnThisTurn.length);
    const fresh = actions.filter((each) => isFirstTime(this.#survey.seen, keyOf(sight, each)) && each !== action);
    const looksFurther =
      fresh.length > 0 &&
      this.points.length > 0 &&
      (!this.#isFirstLine || this.#actions <= 1) &&
      !this.#survey.hasDrawn(sight);
    this.#note(sight, null, { action: key }, looksFurther ? actionsToTry(sight, fresh, this.#resolutions) : []);
    if (action.kind !== "pass" && sight.objectsIn("stack").length === 0) this.#actions++;
    if (action.kind !== "pass") this.#lastAction = key;
    return action;
  }

  decide<K extends DecisionKind>(sight: Sight, decision: Decision<K>): Answer<K> {
    const question = widened(decision);
    const isOneTooMany =
      question.kind === "yesNo" && question.purpose === "may" && ++this.#repetitions > MOST_REPETITIONS;
    const move = this.#forced ?? (isOneTooMany ? { answer: false } : undefined);
    const answer = (move && answerOf(sight, decision, move)) ?? habitualAnswer(sight, decision);
    if (sight.turn.number !== this.#survey.turn.number) return answer;
    const isCombat = question.kind === "attackers" || question.kind === "blockers";
    const isNew =
      !isCombat && this.points.length > 0 && isFirstTime(this.#survey.seen, `${this.#lastAction} ${question.about()}`);
    const looksFurther = isNew && (!this.#isFirstLine || this.#actions <= 1) && !this.#survey.hasDrawn(sight);
    this.#note(
      sight,
      question,
      moveOf(sight, question, answer),
      looksFurther ? departuresFromAnswer(sight, question, answer) : [],
    );
    return answer;
  }
}

/** Without a departure, it is the first line of the search. */
export function playLine(survey: Survey, from: Pick<Point, "bookmark" | "resolutions">, departure?: Departure): Line {
  const player = new LinePlayer(survey, from.resolutions, departure);
  const game = from.bookmark(player, OPPONENT);
  const { sight } = game;
  const isOwnTurn = survey.turn.active === sight.player;
  const isLater = ({ number }: Turn): boolean => number > survey.turn.number;
  let isPlayedOut = game.playUntil((turn) => isLater(turn) || turn.step === "cleanup", MOST_POSITIONS);
  const openMana = isOwnTurn && isPlayedOut ? worthOfOpenMana(sight) : 0;
  const drawn = sight.drawnThisTurn.toSorted();
  const risk = player.hasDrawnSinceDebt(sight) ? GAMBLE : 0;
  isPlayedOut &&= game.playUntil(
    (turn) => isLater(turn) && turn.active === sight.player && turn.step !== "untap" && turn.step !== "upkeep",
    MOST_POSITIONS,
  );
  const { positions } = game;
  if (!isPlayedOut) return { points: player.points, score: -20 * THE_GAME, drawn, positions };
  const turns = sight.turn.number - survey.turn.number;
  const worth = survey.evaluate(sight);
  const { status } = sight.players[sight.player] ?? {};
  // A win is better the sooner it comes, and a loss the later. Between those that are as soon, how it stands decides.
  const outcome = status === "playing" ? 0 : (status === "won" ? 1 : -1) * (10 * THE_GAME - SOONER * turns);
  return {
    points: player.points,
    score: outcome + worth + openMana - risk + (isOwnTurn && turns === 1 && outcome === 0 ? EXTRA_TURN : 0),
    drawn,
    positions,
  };
}
