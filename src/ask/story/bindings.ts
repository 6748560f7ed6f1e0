/** The stories that a reading may tell, where a pronoun could stand for either of two players or things. */

import type { Sentence, Story } from "../meaning.ts";
import { Misfit, NotUnderstood } from "../not-understood.ts";
import { bind } from "./bind.ts";
import { type Doubt, Doubts } from "./doubts.ts";
import { oddsAgainst } from "./genders.ts";
import { ME } from "./players.ts";

const MOST_DOUBTS = 7;

export interface Binding {
  readonly story: Story;
  readonly doubts: readonly Doubt[];
}

/** Lower is likelier. Nobody is both "he" and "she", and a writer seldom calls two players by one of those. */
function costOf({ doubts }: Binding): number {
  const called = (gender: Doubt["gender"]): Set<string | undefined> =>
    new Set(doubts.filter((each) => each.gender === gender).map(({ player }) => player));
  const [he, she] = [called("he"), called("she")];
  if ([...he].some((name) => she.has(name))) return Infinity;
  const shared = [he, she].filter(({ size }) => size > 1).length;
  const misnamed = [
    ...[...he].map((name = "") => oddsAgainst(name, "he")),
    ...[...she].map((name = "") => oddsAgainst(name, "she")),
  ];
  return doubts.reduce(
    (sum, { isOther, isUnlikely }) => sum + Number(isOther) + 1.2 * Number(isUnlikely),
    1.5 * shared + misnamed.reduce((sum, odds) => sum + odds, 0),
  );
}

/** The likeliest first. The others are for when that one can't be played. */
export function* bindings(sentences: readonly Sentence[], players: readonly string[]): Generator<Binding> {
  const bound = (others: number): Binding[] => {
    const doubts = new Doubts(others);
    try {
      return [{ story: bind(sentences, players, doubts), doubts: doubts.all }];
    } catch (error) {
      if (!(error instanceof NotUnderstood)) throw error;
      if (others === 0) throw new Misfit(error.message);
      return [];
    }
  };
  const plain = bound(0);
  const count = plain[0]?.doubts.length ?? 0;
  if (players.includes(ME) || count > MOST_DOUBTS) return yield* plain;
  const others = Array.from({ length: 2 ** count - 1 }, (_, at) => bound(at + 1)).flat();
  const possible = [...plain, ...others].filter((each) => costOf(each) < Infinity);
  yield* possible.length > 0 ? possible.sort((a, b) => costOf(a) - costOf(b)) : plain;
}

/** Whether the two differ in a pronoun of the clause with these words, and in no thing that another clause speaks of. */
export function differsIn(quote: string | undefined, one: Binding, other: Binding): boolean {
  const changed = other.doubts.filter(({ isOther }, at) => isOther !== one.doubts[at]?.isOther);
  const isThere = (doubt: Doubt): boolean => quote === undefined || doubt.quote === quote;
  const isAnother = other.doubts.some(
    (doubt, at) => isThere(doubt) && (doubt.player !== one.doubts[at]?.player || changed.includes(doubt)),
  );
  return (
    isAnother &&
    changed.every(
      (doubt) => doubt.player !== undefined || (quote === undefined ? doubt === other.doubts.at(-1) : isThere(doubt)),
    )
  );
}
