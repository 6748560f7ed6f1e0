/** Plays the bot's side of a line by habit, and notes each question, so that a search can depart from it there. */

import type { Answer, Decision, DecisionKind } from "../../engine/decisions/ask.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import { isObject } from "../../engine/state/ids.ts";
import type { Action } from "../../engine/turn/actions.ts";
import type { Bot } from "../../game/bot.ts";
import type { Bookmark } from "../../game/lookahead.ts";
import { widened } from "../../game/questions.ts";
import type { Sight } from "../../game/sight.ts";
import { abilityOf } from "../actions.ts";
import { isSearching } from "./choices.ts";
import { actionsToTry, type Departure, departuresFromAnswer, omissionOf, resolutionsWith } from "./departures.ts";
import { isFirstTime } from "./first-time.ts";
import { habitualAction, keyOf, type Resolutions } from "./habits.ts";
import { habitualAnswer } from "./habitual-answers.ts";
import { floatsMana, momentOf } from "./moments.ts";
import { answerOf, type Move, moveOf, situationOf } from "./moves.ts";
import { givesUpItself } from "./reading.ts";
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

export type Start = Pick<Point, "bookmark" | "resolutions" | "tried" | "picks">;

/** In one line. After that it declines, and stops repeating, which ends any loop. */
const MOST_REPETITIONS = 45;

/** To sacrifice something for mana may start a loop, or not, by what is attached to what. */
function noveltyOf(sight: Sight, action: Action): string {
  const ability = abilityOf(sight, action);
  if (!ability || !isManaAbility(ability) || !givesUpItself(ability)) return keyOf(sight, action);
  return `${keyOf(sight, action)} ${sight.objectsIn("battlefield").flatMap((id) => sight.status(id).attachedTo ?? [])}`;
}

export class LinePlayer implements Bot {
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
