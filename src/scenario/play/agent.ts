import type { SearchBound } from "../../engine/could-not-tell.ts";
import { type Agent, type Answer, type Decision, type DecisionKind, deciderFor } from "../../engine/decisions/ask.ts";
import type { Game } from "../../engine/game.ts";
import type { PlayerId } from "../../engine/state/ids.ts";
import { widened } from "../../game/questions.ts";
import { type AnswerSheet, answerFromChoices, yesOrNo } from "./choices.ts";
import type { Names } from "./names.ts";
import { Witness } from "./witness.ts";

/** Something that may answer a question, or leave it to the next. */
export type Adviser = <K extends DecisionKind>(game: Game, decision: Decision<K>) => Answer<K> | undefined;

/** Answers for some kinds of question. */
export type Advice = { readonly [K in DecisionKind]?: (game: Game, decision: Decision<K>) => Answer<K> | undefined };

export function adviser(advice: Advice): Adviser {
  return <K extends DecisionKind>(game: Game, decision: Decision<K>) => {
    const advise: Advice[K] = advice[decision.kind];
    return advise?.(game, decision);
  };
}

/** One ability that has triggered several times leaves nothing that a file could answer, so nothing is assumed. */
const AMONG_EQUALS: Adviser = adviser({
  option: (_game, { purpose, options: [first, ...others] }) =>
    purpose === "trigger" && others.every(({ source, label }) => source === first?.source && label === first?.label)
      ? 0
      : undefined,
});

/** Looks on at one playing. */
export interface Watcher {
  /** Called before each item of `steps`, and once after the last. True ends the playing there, with the stack as it is. */
  pausesBefore(index: number, game: Game): boolean;
  /** Called with each question, and the way to get the scenario's answer to it. */
  hear?<K extends DecisionKind>(asked: Asked<K>): Answer<K> | undefined;
  checkpoint?(): () => void;
}

export interface Asked<K extends DecisionKind> {
  readonly game: Game;
  readonly names: Names;
  readonly decision: Decision<K>;
  /** Whether a step's own action is under way. */
  readonly isInAction: boolean;
  answer(): Answer<K> | undefined;
}

/** How one playing of a scenario departs from what would be assumed. */
export interface Plan {
  /** For each payment of the game in turn, its place in the order of preference. */
  readonly payments: readonly number[];
  /** Answers the questions that the file leaves open. */
  readonly open?: Agent;
  readonly watcher?: Watcher;
  /** The key of a trouble at which to stop, because not all the payments that might avoid it could be tried. */
  readonly undecided?: { readonly key: string; readonly bound: SearchBound };
}

export interface PaymentMade {
  readonly turn: number;
  /** False if the plan asked for a payment that there is not. */
  readonly asPlanned: boolean;
  /** There may be such a payment, past this bound. */
  readonly cutShort: SearchBound | undefined;
}

/** What the step in progress adds to the players' `choices`. */
export interface StepAdvice {
  /** Its own keys, which come before the choices. */
  readonly given: Adviser;
  /** Comes after the choices, to look for a legal answer where the assumed one is not. */
  readonly otherwise?: Adviser;
  /** Called as a player begins to pay mana. */
  readonly activateManaAbilities?: (game: Game, player: PlayerId) => boolean;
}

/** Answers for all the players of a scenario. */
export class ScenarioAgent implements Agent {
  readonly sheet: AnswerSheet;
  readonly witness: Witness = new Witness();
  /** The game that it plays. A question on any other, where the engine tries something out, uses up no answer. */
  game: Game | undefined;
  step: StepAdvice | undefined;
  payments: readonly PaymentMade[] = [];
  /** The step resolves a given number of objects, and a later one responds. */
  isBidingTime = false;
  /** Told of a `yes` to a payment that the player can't make. */
  onUnaffordable: (key: string) => void = () => undefined;
  readonly #names: Names;
  readonly #plan: Plan;
  readonly #pay: Adviser = adviser({
    payment: (game, { has, cutShort }) => {
      const planned = this.#plan.payments[this.payments.length] ?? 0;
      const asPlanned = planned === 0 || has(planned);
      this.payments = [...this.payments, { turn: game.state.turn.number, asPlanned, cutShort: cutShort?.() }];
      return planned > 0 && asPlanned ? planned : undefined;
    },
    yesNo: (game, decision) => {
      if (!decision.forced || decision.assumed) return undefined;
      const found = yesOrNo(
        { game, names: this.#names, unused: this.sheet.unused(deciderFor(game, decision.player)) },
        decision,
      );
      if (found?.yes && decision.purpose === "pay") this.onUnaffordable(`${decision.player} ${found.answer.index}`);
      return undefined;
    },
  });

  constructor(names: Names, sheet: AnswerSheet, plan: Plan) {
    this.#names = names;
    this.sheet = sheet;
    this.#plan = plan;
  }

  decide<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
    if (game !== this.game) return undefined;
    const { watcher } = this.#plan;
    if (!watcher?.hear) return this.#answer(game, decision);
    const answer = (): Answer<K> | undefined => this.#answer(game, decision);
    return watcher.hear({ game, names: this.#names, decision, isInAction: this.step !== undefined, answer });
  }

  #answer<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
    const given = this.#pay(game, decision) ?? this.step?.given(game, decision);
    if (given !== undefined) return given;
    this.witness.hear(game, widened(decision));
    return (
      answerFromChoices(game, this.#names, this.sheet, decision) ??
      this.#plan.open?.decide(game, decision) ??
      AMONG_EQUALS(game, decision) ??
      this.step?.otherwise?.(game, decision)
    );
  }

  suppose<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
    return game === this.game ? this.#plan.open?.suppose?.(game, decision) : undefined;
  }

  activateManaAbilities(game: Game, player: PlayerId): boolean {
    return game === this.game && (this.step?.activateManaAbilities?.(game, player) ?? false);
  }

  meansToRespond(): boolean {
    return this.isBidingTime;
  }

  checkpoint(): () => void {
    const { payments } = this;
    const rewinds = [
      this.sheet.checkpoint(),
      this.witness.checkpoint(),
      this.#plan.open?.checkpoint?.(),
      this.#plan.watcher?.checkpoint?.(),
    ];
    return () => {
      this.payments = payments;
      for (const rewind of rewinds) rewind?.();
    };
  }
}
