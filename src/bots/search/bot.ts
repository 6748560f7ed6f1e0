/** The default bot. It keeps the best line that it has found for this turn, and tries to better it at each question. */

import type { Answer, Decision, DecisionKind } from "../../engine/decisions/ask.ts";
import type { Action } from "../../engine/turn/actions.ts";
import type { Bot } from "../../game/bot.ts";
import { isMulligan, widened } from "../../game/questions.ts";
import type { Sight } from "../../game/sight.ts";
import { type Departure, departuresFromAction, departuresFromAnswer } from "./departures.ts";
import { isFirstTime } from "./first-time.ts";
import { habitualAction, keyOf, NO_RESOLUTIONS } from "./habits.ts";
import { habitualAnswer } from "./habitual-answers.ts";
import { improve } from "./improve.ts";
import { type Line, playLine } from "./line.ts";
import { floatsMana, isOwnMainPhase, momentOf } from "./moments.ts";
import { answerOf, type Move, moveOf, situationOf } from "./moves.ts";
import { keepsHand } from "./mulligan.ts";
import { mightStorm, shouldStorm } from "./storm.ts";
import { stormAction } from "./storm-turn.ts";
import { Survey } from "./survey.ts";

/** A turn may take this many times the positions of one decision. After that it follows its line, or its habits. */
const DECISIONS_IN_A_TURN = 15;

const FEW_TIMES = 6;
const CARDS_TO_RECONSIDER = 3;

interface Plan {
  readonly survey: Survey;
  readonly line: Line;
  /** The departures from this plan that have been tried, by step. */
  readonly tried: Set<string>;
}

class Searcher implements Bot {
  readonly name = "default";
  readonly #think: number;
  #plan: Plan | undefined;
  #turn = -1;
  #positions = 0;
  /** The turn in which it casts everything. */
  #stormTurn = -1;
  /** When it last chose not to, and the size of its library then. */
  #waited = { turn: -1, library: 0 };

  constructor(think: number) {
    this.#think = think;
  }

  forSeat(): Bot {
    return new Searcher(this.#think);
  }

  passes(sight: Sight): boolean {
    return momentOf(sight) === undefined;
  }

  floatsMana(sight: Sight): boolean {
    return floatsMana(sight);
  }

  /** The plan from this question on, if the game has gone as planned. */
  #planAt(situation: string): Plan | undefined {
    const plan = this.#plan;
    const at = plan?.line.points.findIndex((point) => point.situation === situation) ?? -1;
    return plan && at >= 0 ? { ...plan, line: { ...plan.line, points: plan.line.points.slice(at) } } : undefined;
  }

  #choose(
    sight: Sight,
    decision: Decision | null,
    habit: () => Move,
    departuresFrom: (move: Move, plan: Pick<Plan, "tried"> & Partial<Plan>) => readonly Departure[],
  ): Move {
    if (sight.turn.number !== this.#turn) [this.#turn, this.#positions, this.#plan] = [sight.turn.number, 0, undefined];
    const budget = Math.min(this.#think, DECISIONS_IN_A_TURN * this.#think - this.#positions);
    let plan = this.#planAt(situationOf(sight, decision));
    if (!plan) {
      const move = habit();
      if (budget <= 0 || departuresFrom(move, { tried: new Set() }).length === 0) return move;
      const survey = new Survey(sight, decision);

      plan = {
        survey,
        line: playLine(survey, { bookmark: sight.bookmark(), resolutions: NO_RESOLUTIONS, tried: new Set(), picks: 0 }),
        tried: new Set(),
      };
      this.#positions += plan.line.positions;
    }
    const { survey, line } = plan;
    const climbs =
      decision?.kind === "attackers" ||
      decision?.kind === "blockers" ||
      decision?.kind === "number" ||
      (decision?.kind === "entities" && decision.max > 1);
    const { best, positions } = improve(line, {
      survey,
      departuresFrom: (move) => departuresFrom(move, plan),
      climbs,
      budget,
    });
    this.#positions += positions;
    const [now, ...later] = best.points;
    this.#plan = { ...plan, line: { ...best, points: later } };
    return now?.move ?? habit();
  }

  #isStorming(sight: Sight): boolean {
    return this.#stormTurn === sight.turn.number && isOwnMainPhase(sight);
  }

  #considerStorm(sight: Sight): void {
    const [turn, library] = [sight.turn.number, sight.librarySize(sight.player)];
    const isSettled = this.#waited.turn === turn && this.#waited.library - library < CARDS_TO_RECONSIDER;
    if (isSettled || this.#isStorming(sight) || !mightStorm(sight)) return;
    if (shouldStorm(sight)) this.#stormTurn = turn;
    else this.#waited = { turn, library };
  }

  act(sight: Sight, actions: readonly Action[]): Action {
    this.#considerStorm(sight);
    if (this.#isStorming(sight)) return stormAction(sight, actions);
    const actionOf = (move: Move): Action =>
      ("action" in move && actions.find((action) => keyOf(sight, action) === move.action)) ||
      habitualAction(sight, actions, NO_RESOLUTIONS);
    const habit = (): Move => ({ action: keyOf(sight, habitualAction(sight, actions, NO_RESOLUTIONS)) });
    return actionOf(
      this.#choose(sight, null, habit, (move, { line, tried }) => {
        const planned = actionOf(move);
        // What did not help earlier in this step is tried once more, when all else has been done.
        // And of an ability that is being repeated, each of the first few times may be enough.
        const times = planned.kind === "activate" ? Math.min(FEW_TIMES, sight.timesActivated(planned.object)) : "";
        const when = `${sight.turn.step} ${planned.kind === "pass" ? sight.objectsIn("battlefield") : times}`;
        // What a line had better leave out is found first, since one bad habit would spoil every other line.
        const omissions = line?.points.flatMap(({ omission }) => omission ?? []) ?? [];
        const departures = departuresFromAction(sight, actions, planned);
        return [...(departures.length > 0 ? omissions : []), ...departures].filter(({ key }) =>
          isFirstTime(tried, `${when} ${key}`),
        );
      }),
    );
  }

  decide<K extends DecisionKind>(sight: Sight, decision: Decision<K>): Answer<K> {
    const answerFor = (move: Move): Answer<K> => answerOf(sight, decision, move) ?? habitualAnswer(sight, decision);
    if (isMulligan(decision)) return answerFor({ answer: keepsHand(sight) ? 0 : 1 });
    if (sight.isInLongCascade || sight.isChoosingSecretly || this.#isStorming(sight))
      return habitualAnswer(sight, decision);
    const question = widened(decision);
    const habit = (): Move => moveOf(sight, question, habitualAnswer(sight, decision));
    const isBeforeTheGame = sight.turn.number <= 1 && sight.turn.step === "untap";
    return answerFor(
      isBeforeTheGame
        ? habit()
        : this.#choose(sight, question, habit, (move) => departuresFromAnswer(sight, question, answerFor(move))),
    );
  }
}

/** `think` is how many positions it may look at for one decision. */
export function searchingBot(think: number): Bot {
  return new Searcher(think);
}
