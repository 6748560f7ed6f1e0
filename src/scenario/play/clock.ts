/** Moves the game on, with every player passing. */
import type { Game } from "../../engine/game.ts";
import { LimitReached } from "../../engine/illegal.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { takeAction } from "../../engine/turn/actions.ts";
import { proceed } from "../../engine/turn/turn.ts";
import { STEPS, type Step } from "../../ir/terms.ts";
import { LIMITS } from "../limits.ts";
import type { Moment } from "../read/terms.ts";

type Position = Required<Moment>;

function order({ turn, step }: Position): number {
  return turn * STEPS.length + STEPS.indexOf(step);
}

export class Clock {
  readonly #game: Game;
  /** The last two steps that began. Those between them were skipped. */
  #begun: readonly Position[] = [];

  constructor(game: Game) {
    this.#game = game;
  }

  get now(): Position {
    const { number, step } = this.#game.state.turn;
    return { turn: number, step };
  }

  /** Whether the current step has begun, and so is somewhere to stop. */
  get isInStep(): boolean {
    const { stage } = this.#game.state.turn;
    return stage === "priority" || stage === "ending";
  }

  isAboutToBegin(step: Step): boolean {
    const { turn, priority } = this.#game.state;
    return turn.stage === "beginning" && turn.step === step && priority === null;
  }

  /** The least that can happen: one player passes, or a step begins or ends. Returns whether a step began. */
  tick(): boolean {
    const { priority, turn } = this.#game.state;
    if (priority !== null) {
      takeAction(this.#game, priority, { kind: "pass" });
      return false;
    }
    proceed(this.#game);
    if (this.now.turn > LIMITS.turns) throw new LimitReached(`The game passed the limit of ${LIMITS.turns} turns.`);
    const began = turn.stage === "beginning" && this.isInStep;
    if (began) this.#begun = [...this.#begun.slice(-1), this.now];
    return began;
  }

  /** Goes on until some step has begun. */
  enterStep(): void {
    while (!this.#game.state.over && !this.isInStep) this.tick();
  }

  /** Everyone passes until the top object has resolved. False if there was none. */
  resolveOne(): boolean {
    const game = this.#game;
    const waiting = (): boolean => !game.state.over && objectsIn(game, "stack").length > 0;
    while (waiting() && game.state.priority === null) this.tick();
    if (!waiting()) return false;
    do this.tick();
    while (game.state.priority !== null && game.state.passes > 0);
    this.enterStep();
    return true;
  }

  resolveAll(): void {
    while (this.resolveOne());
  }

  /** Goes to that step or, if it is skipped, to the next. False if it has passed already. */
  goTo(moment: Moment): boolean {
    const game = this.#game;
    const target = { turn: moment.turn ?? this.now.turn, step: moment.step };
    const isThere = (): boolean => order(this.now) === order(target);
    const isAhead = (): boolean =>
      this.now.turn < target.turn || (this.now.turn === target.turn && game.state.turn.upcoming.includes(target.step));
    if (game.state.over || (this.isInStep && isThere())) return true;
    const before = this.#begun.at(-2);
    if (!isAhead() && before && order(before) < order(target) && order(target) < order(this.now)) return true;
    // What is on the stack may yet add a phase with that step in it.
    if (!isAhead() && !isThere()) this.resolveAll();
    if (!isAhead() && !isThere()) return game.state.over;
    while (!game.state.over) if (this.tick() && (isThere() || !isAhead())) break;
    return true;
  }
}
