/** What each seat drew, used and lost by in one game, read from its events. */
import type { Answer, Decision } from "../engine/decisions/ask.ts";
import type { GameEvent } from "../engine/events/event.ts";
import type { Game } from "../engine/game.ts";
import type { ObjectId } from "../engine/state/ids.ts";
import { isActive } from "../engine/state/players.ts";
import { objectOf, objectsIn } from "../engine/state/read.ts";
import type { History } from "../engine/state/state.ts";
import { isMulligan } from "../game/questions.ts";
import type { Observer } from "../game/table.ts";
import type { RuleNumber } from "../rules/numbers.ts";

export type LossCause = "life" | "library" | "poison" | "commander damage" | "effect";

const CAUSES: Partial<Record<RuleNumber, LossCause>> = {
  "704.5a": "life",
  "704.6a": "life",
  "704.5b": "library",
  "704.5c": "poison",
  "704.6b": "poison",
  "903.10a": "commander damage",
};

export interface SeatScore {
  /** By name, each card of which a copy was drawn: the seat's own turn in which it was first used, or null. */
  readonly cards: Map<string, number | null>;
  mulligans: number;
  /** Its own. */
  turns: number;
  /** If it lost. Where an effect made another player win, that is an effect too. */
  lostBy: LossCause;
}

export class Scorecard implements Observer {
  readonly seats: readonly SeatScore[];
  /** By all the players. */
  spells = 0;
  #turn = 0;
  #counted: History | null = null;

  constructor(seats: number) {
    this.seats = Array.from({ length: seats }, () => ({ cards: new Map(), mulligans: 0, turns: 0, lostBy: "effect" }));
  }

  answered(decision: Decision, answer: Answer): void {
    const seat = this.seats[decision.player];
    if (seat && answer === 1 && isMulligan(decision)) seat.mulligans++;
  }

  opened(game: Game): void {
    for (const id of [...objectsIn(game, "hand"), ...objectsIn(game, "command")]) this.#note(game, id, false);
  }

  /** Also for a game that ends part-way through a turn. */
  turnEnded(game: Game): void {
    const { history, turn } = game.state;
    if (turn.number > this.#turn) {
      for (const [player, seat] of this.seats.entries()) if (isActive(game, player)) seat.turns++;
    }
    this.#turn = turn.number;
    for (let moment = history; moment && moment !== this.#counted; moment = moment.earlier) {
      for (const event of moment.events) this.#count(game, event);
    }
    this.#counted = history;
  }

  #count(game: Game, event: GameEvent): void {
    if (event.kind === "move") {
      if (event.to === "battlefield" || event.to === "hand") this.#note(game, event.object, event.to === "battlefield");
    } else if (event.kind === "cast") {
      this.spells++;
      this.#note(game, event.spell, true);
    } else if (event.kind === "activate") {
      // As with cycling. A permanent was used when it entered.
      if (objectOf(game, event.source).zone !== "battlefield") this.#note(game, event.source, true);
    } else if (event.kind === "loseGame") {
      const seat = this.seats[event.player];
      if (seat) seat.lostBy = (event.because && CAUSES[event.because.rule]) ?? "effect";
    }
  }

  #note(game: Game, id: ObjectId, isUsed: boolean): void {
    const { card, owner, nature } = objectOf(game, id);
    const seat = this.seats[owner];
    if (!card || !seat || nature !== "card") return;
    seat.cards.set(card.name, seat.cards.get(card.name) ?? (isUsed ? Math.max(1, seat.turns) : null));
  }
}
