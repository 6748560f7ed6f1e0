import type { Decision } from "../../engine/decisions/ask.ts";
import type { Game } from "../../engine/game.ts";
import type { Notice } from "../../engine/notices.ts";

/** Says what it makes of a question, or undefined to go on waiting for another. */
type Waiting<T> = (game: Game, decision: Decision) => T | undefined;

/** Keeps, for the checks, what has happened in one playing. What is undone (733.1) is forgotten. */
export class Witness {
  readonly notices: Notice[] = [];
  #waiting: readonly Waiting<true>[] = [];

  /** Shows `judge` the questions from now on, until it has a result. The function that is returned gives that result. */
  awaitQuestion<T>(judge: Waiting<T>): () => T | undefined {
    let result: T | undefined;
    const waiting: Waiting<true> = (game, decision) => {
      result = judge(game, decision);
      return result === undefined ? undefined : true;
    };
    this.#waiting = [...this.#waiting, waiting];
    return () => (this.#waiting.includes(waiting) ? undefined : result);
  }

  hear(game: Game, decision: Decision): void {
    if (this.#waiting.length > 0) this.#waiting = this.#waiting.filter((waiting) => !waiting(game, decision));
  }

  checkpoint(): () => void {
    const [waiting, count] = [this.#waiting, this.notices.length];
    return () => {
      this.#waiting = waiting;
      this.notices.splice(count);
    };
  }
}
