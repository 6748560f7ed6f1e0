/** Listens to one playing, and keeps each question with the words that a scenario would answer it in. */

import { nameOf } from "../engine/characteristics/words/names.ts";
import type { Decision, DecisionKind, Answer as EngineAnswer } from "../engine/decisions/ask.ts";
import { deciderFor } from "../engine/decisions/ask.ts";
import { answerWords } from "../engine/decisions/other-answers.ts";
import type { Game } from "../engine/game.ts";
import { objectsIn } from "../engine/state/read.ts";
import type { Answer } from "../game/asked.ts";
import { widened } from "../game/questions.ts";
import type { Asked, Watcher } from "../scenario/play/agent.ts";
import type { Names } from "../scenario/play/names.ts";
import { type Phrase, phraseOf } from "../scenario/write/phrases.ts";

export interface Heard {
  /** The index of the step in which it came up: -1 in the set-up, and the number of steps after the last. */
  readonly step: number;
  /** How many events came before it. */
  readonly after: number;
  readonly player: number;
  readonly prompt: string;
  readonly words: string;
  readonly rule?: string;
  readonly answer: Answer;
  readonly phrase: Phrase;
  readonly isForced: boolean;
  readonly isAssumed: boolean;
  /** It belongs to the casting or activation that its step describes, whose own keys can answer it. */
  readonly isAnnounced: boolean;
  readonly isTrigger: boolean;
  /** The index of the item of the set-up's `stack` that it belongs to. */
  readonly stackItem?: number;
}

/** Called with the question of one number, while the game is as it was then. */
export interface Ear {
  readonly number: number;
  listen(game: Game, names: Names, decision: Decision): void;
}

/** Steps declare attackers and blockers, and mana is paid without asking. */
const NOT_CHOICES: readonly DecisionKind[] = ["attackers", "blockers", "payment"];

/** One ability that has triggered several times leaves nothing to choose. */
function isAmongEquals(decision: Decision): boolean {
  if (decision.kind !== "option" || decision.purpose !== "trigger") return false;
  const [first] = decision.options;
  return decision.options.every(({ source, label }) => source === first?.source && label === first?.label);
}

/** The way to cast a spell is chosen before it is on the stack, and all else after. */
function stackItemOf(game: Game, decision: Decision): number | undefined {
  const isBefore = decision.kind === "option" && (decision.purpose === "way" || decision.purpose === "permission");
  const index = objectsIn(game, "stack").length - Number(!isBefore);
  return index < 0 ? undefined : index;
}

export class Transcript implements Watcher {
  heard: readonly Heard[] = [];
  /** How many events came before each step, and before the last resolving. */
  readonly starts: number[] = [];
  /** The players' life totals at those points. */
  readonly lives: (readonly number[])[] = [];
  readonly #ear: Ear | undefined;
  #isAnswering = false;

  constructor(ear?: Ear) {
    this.#ear = ear;
  }

  pausesBefore(_index: number, game: Game): boolean {
    this.starts.push(game.log?.entries.length ?? 0);
    this.lives.push(game.state.players.map(({ life }) => life));
    return false;
  }

  hear<K extends DecisionKind>(asked: Asked<K>): EngineAnswer<K> | undefined {
    const { game, names, decision, isInAction } = asked;
    // A step that names some of the targets puts the question again for the rest.
    if (this.#isAnswering || NOT_CHOICES.includes(decision.kind)) return asked.answer();
    const question = widened(decision);
    const after = game.log?.entries.length ?? 0;
    if (this.#ear?.number === this.heard.length) this.#ear.listen(game, names, question);
    const given = this.#answer(asked);
    const answer = given ?? decision.assumed;
    const step = this.starts.length - 1;
    const isTrigger = question.kind === "option" && question.purpose === "trigger";
    const next: Heard = {
      step,
      after,
      player: deciderFor(game, decision.player),
      prompt: `${nameOf(game, decision.player)} chooses ${decision.about()}`,
      words: typeof answer === "string" ? answer : answerWords(game, decision, answer),
      rule: decision.rule,
      answer,
      phrase: phraseOf(game, names, question, answer),
      isForced: decision.forced || isAmongEquals(question),
      isAssumed:
        given === undefined || (game.log?.entries.slice(after).some(({ tone }) => tone === "assumed") ?? false),
      isAnnounced: isInAction && !this.heard.some((each) => each.step === step && each.isTrigger),
      isTrigger,
      stackItem: step < 0 && isInAction ? stackItemOf(game, question) : undefined,
    };
    this.heard = [...this.heard, next];
    return given;
  }

  checkpoint(): () => void {
    const { heard } = this;
    return () => {
      this.heard = heard;
    };
  }

  #answer<K extends DecisionKind>(asked: Asked<K>): EngineAnswer<K> | undefined {
    this.#isAnswering = true;
    try {
      return asked.answer();
    } finally {
      this.#isAnswering = false;
    }
  }
}
