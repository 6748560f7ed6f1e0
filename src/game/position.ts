/**
 * A game that waits for its answers. Rules code can't be suspended, so a question ends the run, and the next answer
 * plays again from the last time that a player had priority. A position is never changed, so a fork is a reference.
 */

import { type Agent, type Answer, type Decision, type DecisionKind, deciderFor } from "../engine/decisions/ask.ts";
import type { Sentence } from "../engine/explanation.ts";
import { Explanation } from "../engine/explanation.ts";
import { forkGame, type Game } from "../engine/game.ts";
import { IllegalAction } from "../engine/illegal.ts";
import type { PlayerId } from "../engine/state/ids.ts";
import { concede, takeAction } from "../engine/turn/actions.ts";
import { proceed } from "../engine/turn/turn.ts";
import type { Stop } from "./asked.ts";
import { checkedAction, checkedAnswer, deadEndOf, IllegalAnswer } from "./check-answer.ts";
import { shownBy } from "./hidden.ts";
import type { Match } from "./match.ts";
import { isOpen, PASS, widened } from "./questions.ts";
import { type Aside, checkAnswerLimit, checkTurnLimit, type Input, isAside, type Recent, stopOf } from "./record.ts";
import { redeal } from "./redeal.ts";
import type { Deal } from "./setup.ts";
import { openGame, seatPlayers } from "./start.ts";

export interface Pending {
  /** Who answers, which is not `player` while another player controls them (723.5). */
  readonly decider: PlayerId;
  readonly player: PlayerId;
  /** Null for priority. */
  readonly decision: Decision | null;
  recent(): Recent;
}

/** The inputs so far, the latest first. */
interface Trail {
  readonly input: Input;
  readonly count: number;
  /** How many of them chose a payment. */
  readonly payments: number;
  readonly earlier: Trail | null;
}

/** Where a run can begin: before the deal, or as a player has priority. */
interface Checkpoint {
  readonly game: Game | null;
  readonly trail: Trail | null;
  readonly entries: readonly Sentence[];
  readonly told: number;
  /** Only the first of each turn is kept, for undoing. */
  readonly earlier: Checkpoint | null;
}

/** To whom the explanation is told. */
export type Reader = PlayerId | "all" | "nobody";

export interface Position {
  readonly match: Match;
  readonly deal: Deal;
  readonly reader: Reader;
  /** As it stands at the question, which may be part-way through an action. It is only ever read. */
  readonly game: Game;
  /** Null once the game is over or stopped. */
  readonly pending: Pending | null;
  readonly stop: Stop | undefined;
  readonly trail: Trail | null;
  readonly checkpoint: Checkpoint;
}

/** Answers in a player's place once the given inputs have run out, or leaves the question waiting. */
export type StandIn = (game: Game, pending: Pending, stream: number) => Input | undefined;

class Pause extends Error {}
/** Thrown each time, because making an error is slow. */
const PAUSE = new Pause();

type Table = Pick<Position, "match" | "deal" | "reader">;

class Run implements Agent {
  readonly #table: Table;
  readonly #game: Game;
  readonly #inputs: readonly Input[];
  readonly #stand: StandIn | undefined;
  #taken = 0;
  #trail: Trail | null;
  #checkpoint: Checkpoint;
  #pending: Pending | null = null;
  #conceding: PlayerId[] = [];
  /** An answer that can't be completed is followed with assumed ones, so that the rules can say where it fails. */
  #deadEnd: IllegalAnswer | undefined;

  constructor(table: Table, from: Checkpoint, inputs: readonly Input[], stand: StandIn | undefined) {
    const game = from.game ? forkGame(from.game, this) : seatPlayers(table.match, table.deal, this);
    if (table.reader !== "nobody")
      game.log = new Explanation(game, table.reader === "all" ? null : table.reader, from.entries.slice(0, from.told));
    this.#table = table;
    this.#game = game;
    this.#inputs = inputs;
    this.#stand = stand;
    this.#trail = from.trail;
    this.#checkpoint = from;
  }

  #recent(): Recent {
    const checkpoint = this.#checkpoint;
    return { game: checkpoint.game, inputs: inputsOf({ trail: this.#trail }, inputCount(checkpoint)) };
  }

  #next(pending: Pending): Input {
    const answered = this.#trail?.count ?? 0;
    checkAnswerLimit(this.#table.match, answered);
    const isGiven = this.#taken < this.#inputs.length;
    const input = isGiven
      ? this.#inputs[this.#taken++]
      : this.#stand?.(this.#game, pending, streamOf({ trail: this.#trail }));
    if (input === undefined) {
      this.#pending = pending;
      throw PAUSE;
    }
    const payments = (this.#trail?.payments ?? 0) + Number(pending.decision?.kind === "payment");
    this.#trail = { input, count: answered + 1, payments, earlier: this.#trail };
    return input;
  }

  #doAside(aside: Aside, { decider, decision }: Pending): void {
    if (aside.kind === "concede") this.#conceding.push(aside.player);
    else if (decision && decider !== aside.player)
      throw new IllegalAnswer("While a player is making a choice, the cards can be dealt anew only from their view.");
    else redeal(this.#game, aside.player, aside.seed, shownBy(this.#game, decision));
  }

  /** A player who concedes part-way through an action leaves once it is complete, and is asked nothing more. */
  #isAbsent(decider: PlayerId): boolean {
    return this.#table.match.seats[decider]?.goldfish === true || this.#conceding.includes(decider);
  }

  decide<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
    // A question on a copy of the game is the engine trying something out.
    if (game !== this.#game || this.#deadEnd || !isOpen(this.#table.match, decision)) return undefined;
    const pending = {
      decider: deciderFor(game, decision.player),
      player: decision.player,
      decision: widened(decision),
      recent: () => this.#recent(),
    };
    while (!this.#isAbsent(pending.decider)) {
      const input = this.#next(pending);
      if (isAside(input)) this.#doAside(input, pending);
      else {
        const answer = checkedAnswer(decision, input);
        this.#deadEnd = deadEndOf(decision, answer);
        return answer;
      }
    }
    return undefined;
  }

  #mark(): void {
    const [game, last] = [this.#game, this.#checkpoint];
    if (last.game && last.trail === this.#trail) return;
    const turnOf = (checkpoint: Checkpoint | null): number | undefined => checkpoint?.game?.state.turn.number;
    const earlier = last.earlier && turnOf(last) === turnOf(last.earlier) ? last.earlier : last;
    const entries = game.log?.entries ?? [];
    this.#checkpoint = { game: forkGame(game), trail: this.#trail, entries, told: entries.length, earlier };
  }

  #act(player: PlayerId): void {
    const game = this.#game;
    const pending = { decider: deciderFor(game, player), player, decision: null, recent: () => this.#recent() };
    const isAbsent = this.#isAbsent(pending.decider);
    if (!isAbsent) this.#mark();
    const input = isAbsent ? PASS : this.#next(pending);
    if (isAside(input)) this.#doAside(input, pending);
    else {
      const refusal = takeAction(game, player, checkedAction(game, player, input));
      if (refusal) throw new IllegalAnswer(refusal.reason, refusal.rules);
    }
  }

  #play(): void {
    const game = this.#game;
    if (!this.#checkpoint.game) openGame(this.#table.match, game);
    while (!game.state.over && !this.#deadEnd) {
      const leaving = this.#conceding.shift();
      if (leaving !== undefined) concede(game, leaving);
      else if (game.state.priority !== null) this.#act(game.state.priority);
      else {
        proceed(game);
        checkTurnLimit(this.#table.match, game);
      }
    }
  }

  finish(): Position {
    let stop: Stop | undefined;
    try {
      this.#play();
    } catch (error) {
      if (error instanceof IllegalAnswer) throw error;
      if (error instanceof IllegalAction) throw new IllegalAnswer(error.refusal.reason, error.refusal.rules);
      if (error !== PAUSE) stop = stopOf(error);
    }
    if (this.#deadEnd) throw this.#deadEnd;
    if (this.#taken < this.#inputs.length) throw new IllegalAnswer(stop?.message ?? "The game is over.");
    const { match, deal, reader } = this.#table;
    const checkpoint = this.#checkpoint;
    return { match, deal, reader, game: this.#game, pending: this.#pending, stop, trail: this.#trail, checkpoint };
  }
}

const START: Checkpoint = { game: null, trail: null, entries: [], told: 0, earlier: null };

export function inputCount({ trail }: Pick<Position, "trail">): number {
  return trail?.count ?? 0;
}

/** Numbers a bot's random choices, which are the same whether or not payments are asked about. */
export function streamOf({ trail }: Pick<Position, "trail">): number {
  return trail ? trail.count - trail.payments : 0;
}

/** The inputs from number `from`, counted from 0, up to but not including `to`. */
export function inputsOf({ trail }: Pick<Position, "trail">, from = 0, to = Infinity): Input[] {
  const inputs: Input[] = [];
  for (let at = trail; at && at.count > from; at = at.earlier) if (at.count <= to) inputs.push(at.input);
  return inputs.reverse();
}

/** Deals, and takes the inputs. It throws `IllegalAnswer` if one does not fit. */
export function begin(table: Table, inputs: readonly Input[] = []): Position {
  return new Run(table, START, inputs, undefined).finish();
}

/** Plays the inputs from the position. It throws `IllegalAnswer` if one does not fit. */
export function advance(position: Position, inputs: readonly Input[], stand?: StandIn): Position {
  const { checkpoint } = position;
  return new Run(position, checkpoint, [...inputsOf(position, inputCount(checkpoint)), ...inputs], stand).finish();
}

/** The position after the first `count` inputs. */
export function rewind(position: Position, count: number): Position {
  let from = position.checkpoint;
  while (from.earlier && inputCount(from) > count) from = from.earlier;
  return new Run(position, from, inputsOf(position, inputCount(from), count), undefined).finish();
}

/** Whether the first position's inputs are the beginning of the second's, because that was played on from it. */
export function leadsTo(first: Pick<Position, "trail">, second: Position): boolean {
  let at = second.trail;
  while (at && at.count > inputCount(first)) at = at.earlier;
  let other = first.trail;
  for (; at && other && at !== other; at = at.earlier, other = other.earlier)
    if (at.input !== other.input) return false;
  return at === other;
}
