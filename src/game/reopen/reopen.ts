/**
 * Plays a saved game under today's rules. Where its answers no longer lead to its last position, this searches for the
 * answers to today's questions with which the stored events happen again.
 */
import { boardOf, explained } from "../board.ts";
import { unlessIllegal } from "../check-answer.ts";
import { advance, begin, inputsOf, type Position } from "../position.ts";
import { eventsOf, type SavedGame } from "../saved.ts";
import { type Difference, firstDifference } from "./difference.ts";
import { isSameBoard, landmarksIn, takerOf } from "./landmarks.ts";
import { type Ids, Matcher, type Stretch, stretchesOf } from "./stretch.ts";

type Table = Parameters<typeof begin>[0];
type Stored = Pick<SavedGame, "answers" | "events" | "board">;

/** How many stretches are played in looking for a way past one difference, and past all. */
const MOST_FOR_ONE = 4000;
const MOST_FOR_ALL = 40_000;

/** A stretch as it was played. */
interface Played {
  readonly from: Position;
  /** How many landmarks had been passed before it. */
  readonly passed: number;
  readonly ids: Ids;
  readonly path: readonly number[];
  readonly guesses: number;
}

/** The stretches up to and with the first that went differently. */
interface Attempt {
  readonly played: readonly Played[];
  /** The landmarks that it reached, less those that are not the stored game's. */
  readonly score: number;
  readonly end: Position;
  /** Nothing went differently. */
  readonly isWhole?: boolean;
}

/** What goes differently in the last stretch does not undo the landmarks that were passed before it. */
const reach = ({ played, score }: Attempt): number => Math.max(score, played.at(-1)?.passed ?? 0);

const isBetter = (one: Attempt, other: Attempt): boolean =>
  one.isWhole || (reach(one) - reach(other) || one.score - other.score || one.played.length - other.played.length) > 0;

class Search {
  readonly #stored: Stored;
  readonly #stretches: readonly Stretch[];
  readonly #players: readonly string[];
  readonly #landmarks: readonly string[];
  #work = 0;

  constructor(stored: Stored) {
    this.#stored = stored;
    this.#stretches = stretchesOf(stored.answers);
    this.#players = stored.board.players.map(({ name }) => name);
    this.#landmarks = landmarksIn(stored.events, this.#players);
  }

  best(start: Position): Attempt {
    const deal: Played = { from: start, passed: 0, ids: new Map(), path: [], guesses: 0 };
    let best = this.#attempt([deal], 0, []) ?? { played: [], score: 0, end: start };
    while (!best.isWhole) {
      const better = this.#improved(best, 1) ?? this.#improved(best, 2);
      if (!better) break;
      best = better;
    }
    return best;
  }

  /** Changes that many guesses of one stretch, the latest first. */
  #improved(best: Attempt, changes: number): Attempt | undefined {
    const limit = Math.min(this.#work + MOST_FOR_ONE, MOST_FOR_ALL);
    for (let at = best.played.length - 1; at >= 0; at--)
      for (const attempt of this.#variations(best, at, changes, 0)) {
        if (isBetter(attempt, best)) return attempt;
        if (this.#work > limit) return undefined;
      }
    return undefined;
  }

  *#variations({ played }: Attempt, at: number, changes: number, first: number): Generator<Attempt> {
    const { path = [], guesses = 0 } = played[at] ?? {};
    for (let guess = first; guess < guesses; guess++)
      for (let other = 0; ; other++) {
        if (other === (path[guess] ?? 0)) continue;
        const changed = Array.from({ length: guesses }, (_, each) => (each === guess ? other : (path[each] ?? 0)));
        const attempt = this.#attempt(played, at, changed, guess);
        if (!attempt) break;
        yield attempt;
        if (changes > 1) yield* this.#variations(attempt, at, changes - 1, guess + 1);
      }
  }

  /** Plays on from stretch number `first`, which takes `path`. Undefined if there is no such guess as the changed one. */
  #attempt(earlier: readonly Played[], first: number, path: readonly number[], changed?: number): Attempt | undefined {
    const played = earlier.slice(0, first);
    const start = earlier[first];
    if (!start) return undefined;
    let { from, passed, ids } = start;
    for (const [at, stretch] of this.#stretches.entries()) {
      if (at < first) continue;
      this.#work++;
      const own = at === first ? path : (earlier[at]?.path ?? []);
      const matcher = new Matcher(stretch, ids, own, at === this.#stretches.length - 1);
      const to = unlessIllegal(() => advance(from, [], (game, pending) => matcher.answer(game, pending)));
      if (at === first && changed !== undefined && matcher.pastEnd.has(changed)) return undefined;
      played.push({ from, passed, ids, path: own, guesses: matcher.guesses });
      if (!to || (stretch.action && !from.pending)) return { played, score: passed, end: from };
      const entries = to.game.log?.entries.slice(at === 0 ? 0 : from.game.log?.entries.length) ?? [];
      const reached = landmarksIn(explained(to.game, entries), this.#players);
      const among = (count: number): number =>
        reached.filter(takerOf(this.#landmarks.slice(passed, passed + count))).length;
      // What is simultaneous now may have been told in any order.
      if (among(reached.length) < reached.length)
        return { played, score: passed + among(reached.length) + among(2 * reached.length) - reached.length, end: to };
      [from, passed, ids] = [to, passed + reached.length, matcher.ids];
    }
    const isWhole = isSameBoard(boardOf(from.game), this.#stored.board);
    return { played, score: passed, end: from, isWhole };
  }
}

export interface Reopened {
  readonly position: Position;
  /** Present if the game can't be played to where it was saved. `position` is then from before it goes differently. */
  readonly difference?: Difference;
}

export function reopen(table: Table, stored: Stored): Reopened {
  const direct = unlessIllegal(() => begin(table, stored.answers));
  if (direct && isSameBoard(boardOf(direct.game), stored.board)) return { position: direct };
  const start = begin({ ...table, reader: "all" });
  const { played, end, isWhole } = new Search(stored).best(start);
  if (isWhole) return { position: begin(table, inputsOf(end)) };
  // An event that is missing shows only at the next landmark, so the stretch of the last one is in doubt too.
  const last = played.at(-1);
  const sure = played.findLast(({ passed }) => passed < (last?.passed ?? 0))?.from ?? start;
  return { position: begin(table, inputsOf(sure)), difference: firstDifference(stored, eventsOf(end)) };
}
