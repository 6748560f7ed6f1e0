/** One way to play on from a question: by habit, in a copy of the game, until the bot's next upkeep is over. */

import type { Answer, Decision, DecisionKind } from "../../engine/decisions/ask.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import { isObject } from "../../engine/state/ids.ts";
import type { Turn } from "../../engine/state/state.ts";
import type { Action } from "../../engine/turn/actions.ts";
import type { Bot } from "../../game/bot.ts";
import type { Bookmark, ImaginedGame } from "../../game/lookahead.ts";
import { widened } from "../../game/questions.ts";
import type { Sight } from "../../game/sight.ts";
import { abilityOf } from "../actions.ts";
import { isCreature, THE_GAME } from "../quick/worth.ts";
import { isSearching } from "./choices.ts";
import { actionsToTry, type Departure, departuresFromAnswer, omissionOf, resolutionsWith } from "./departures.ts";
import { worthOfOpenMana } from "./evaluate.ts";
import { isFirstTime } from "./first-time.ts";
import { habitualAction, keyOf, type Resolutions } from "./habits.ts";
import { habitualAnswer, IDLE } from "./habitual-answers.ts";
import { floatsMana, momentOf } from "./moments.ts";
import { answerOf, type Move, moveOf, situationOf } from "./moves.ts";
import { givesUpItself } from "./purposes.ts";
import type { Survey } from "./survey.ts";

/** A question of the bot's in a line, in this turn. */
export interface Point {
  /** Undefined once it holds a card that another deal would not have brought. */
  readonly situation: string | undefined;
  readonly bookmark: Bookmark;
  readonly move: Move;
  /** Those with which the move was made. */
  readonly resolutions: Resolutions;
  /** What has come up here for the first time in this search. */
  readonly untried: readonly Departure[];
  /** The keys of the departures that have been tried here. */
  readonly tried: Set<string>;
  /** To leave out the action that is taken here. */
  readonly omission: Departure | undefined;
  /** How many cards it has picked out of an opponent's hand by now. */
  readonly picks: number;
}

type Start = Pick<Point, "bookmark" | "resolutions" | "tried" | "picks">;

export interface Line {
  readonly points: readonly Point[];
  readonly score: number;
  readonly positions: number;
}

const MOST_POSITIONS = 250;
/** In one line. After that it declines, and stops repeating, which ends any loop. */
const MOST_REPETITIONS = 45;
const EXTRA_TURN = 12;
/** What the card that it picks from an opponent's hand is worth beyond any other. */
const BEST_OF_HAND = 3;
const SOONER = 500;
const BROKEN_OFF = -20 * THE_GAME;
/** By so much may the turns after this one go better for a line than they have for any other. */
const HOPE = 4;

/** To sacrifice something for mana may start a loop, or not, by what is attached to what. */
function noveltyOf(sight: Sight, action: Action): string {
  const ability = abilityOf(sight, action);
  if (!ability || !isManaAbility(ability) || !givesUpItself(ability)) return keyOf(sight, action);
  return `${keyOf(sight, action)} ${sight.objectsIn("battlefield").flatMap((id) => sight.status(id).attachedTo ?? [])}`;
}

class LinePlayer implements Bot {
  readonly name = "line";
  readonly points: Point[] = [];
  picks: number;
  readonly #survey: Survey;
  readonly #triedAtStart: Set<string>;
  /** The first line of a search looks into the choices of its first action only. The rest are searched when the game gets there. */
  readonly #isFirstLine: boolean;
  #forced: Move | undefined;
  #resolutions: Resolutions;
  #actions = 0;
  #lastAction = "";
  #repetitions = 0;

  constructor(survey: Survey, from: Start, departure: Departure | undefined) {
    this.#survey = survey;
    this.#isFirstLine = departure === undefined;
    this.#forced = departure?.move;
    this.#resolutions = departure ? resolutionsWith(from.resolutions, departure) : from.resolutions;
    this.#triedAtStart = from.tried;
    this.picks = from.picks;
  }

  passes(sight: Sight): boolean {
    return sight.turn.number !== this.#survey.turn.number || momentOf(sight) === undefined;
  }

  floatsMana(sight: Sight): boolean {
    return floatsMana(sight);
  }

  #note(
    sight: Sight,
    decision: Decision | null,
    move: Move,
    untried: readonly Departure[],
    omission?: Departure,
  ): void {
    const situation = this.#survey.hasDrawn(sight) ? undefined : situationOf(sight, decision);
    const tried = this.points.length === 0 ? this.#triedAtStart : new Set<string>();
    const [bookmark, resolutions, picks] = [sight.bookmark(), this.#resolutions, this.picks];
    this.points.push({ situation, bookmark, move, resolutions, untried, tried, omission, picks });
    this.#forced = undefined;
  }

  act(sight: Sight, legal: readonly Action[]): Action {
    // To use a card that this deal happened to bring would be to count on drawing it.
    const actions = legal.filter((each) => each.kind === "pass" || this.#survey.knows(sight, each.object));
    const forced = this.#forced;
    if (this.#resolutions.repeats !== undefined && ++this.#repetitions > MOST_REPETITIONS)
      this.#resolutions = { avoids: this.#resolutions.avoids };
    const action =
      (forced && "action" in forced && actions.find((each) => keyOf(sight, each) === forced.action)) ||
      habitualAction(sight, actions, this.#resolutions);
    const key = keyOf(sight, action);
    if (key === this.#resolutions.postpones) this.#resolutions = { ...this.#resolutions, postpones: undefined };
    const fresh = actions.filter((each) => isFirstTime(this.#survey.seen, noveltyOf(sight, each)) && each !== action);
    const untried = fresh.length > 0 && this.points.length > 0 ? actionsToTry(sight, fresh) : [];
    this.#note(sight, null, { action: key }, untried, omissionOf(sight, action));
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
    const chosen = question.kind === "entities" && Array.isArray(answer) ? answer.filter(isObject) : [];
    if (chosen.length > 0 && isSearching(sight)) this.#survey.learn(sight, chosen);
    if (sight.turn.number !== this.#survey.turn.number) return answer;
    const isCombat = question.kind === "attackers" || question.kind === "blockers";
    const isNew =
      !isCombat && this.points.length > 0 && isFirstTime(this.#survey.seen, `${this.#lastAction} ${question.about()}`);
    const looksFurther = isNew && (!this.#isFirstLine || this.#actions <= 1);
    this.#note(
      sight,
      question,
      moveOf(sight, question, answer),
      looksFurther ? departuresFromAnswer(sight, question, answer) : [],
    );
    this.picks += chosen.filter((id) => sight.isHostile(id) && sight.status(id).zone === "hand").length;
    return answer;
  }
}

/** A win is better the sooner it comes, and a loss the later. Between those that are as soon, how it stands decides. */
function scoreOf(survey: Survey, sight: Sight): number {
  const turns = sight.turn.number - survey.turn.number;
  const status = sight.players[sight.player]?.status;
  const hasExtraTurn = survey.turn.active === sight.player && turns === 1;
  if (status === "playing") return survey.evaluate(sight) + (hasExtraTurn ? EXTRA_TURN : 0);
  return survey.evaluate(sight) + (status === "won" ? 1 : -1) * (10 * THE_GAME - SOONER * turns);
}

/** Lines that end this turn alike go on alike. What is owed later shows in none of this, but for the count of spells. */
function endingOf(sight: Sight, score: number): string {
  const tapped = sight
    .objectsIn("battlefield")
    .filter((id) => sight.status(id).tapped && isCreature(sight.characteristics(id)));
  return `${score.toFixed(4)} ${tapped.length} ${sight.spellsThisTurn} ${sight.librarySize(sight.player)}`;
}

/** What the turns up to its next upkeep add to the score. They are played out only if that is unknown, and could matter. */
function sequelOf(survey: Survey, game: ImaginedGame, score: number, toBeat: number): number {
  const { sight } = game;
  const ending = endingOf(sight, score);
  const known = survey.sequels.get(ending);
  if (known !== undefined) return known;
  const best = Math.max(...survey.sequels.values());
  if (survey.sequels.size > 0 && score + Math.max(best + HOPE, best / 3) < toBeat && !sight.hasExtraTurnComing)
    return best;
  const isPastUpkeep = ({ number, active, step }: Turn): boolean =>
    number > survey.turn.number && active === sight.player && step !== "untap" && step !== "upkeep";
  const sequel = game.playUntil(isPastUpkeep, MOST_POSITIONS) ? scoreOf(survey, sight) - score : BROKEN_OFF;
  survey.sequels.set(ending, sequel);
  return sequel;
}

/** Without a departure, it is the first line of the search. The score of a line that can't reach `toBeat` is a guess. */
export function playLine(survey: Survey, from: Start, departure?: Departure, toBeat = -Infinity): Line {
  const player = new LinePlayer(survey, from, departure);
  const game = from.bookmark(player, IDLE);
  const { sight } = game;
  const isPlayedOut = game.playUntil(
    ({ number, step }) => number > survey.turn.number || step === "cleanup",
    MOST_POSITIONS,
  );
  let score = isPlayedOut ? scoreOf(survey, sight) : BROKEN_OFF;
  if (isPlayedOut && sight.players[sight.player]?.status === "playing") {
    const openMana = survey.turn.active === sight.player ? worthOfOpenMana(sight, (id) => survey.knows(sight, id)) : 0;
    const unseen = openMana + BEST_OF_HAND * player.picks;
    score += unseen + sequelOf(survey, game, score, toBeat - unseen);
  }
  return { points: player.points, score, positions: game.positions };
}
