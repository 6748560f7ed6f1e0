/** What one seat's cards did over many games, in whole-number sums. */
import type { PlayedGame } from "../bots/play.ts";
import type { LossCause } from "../bots/scorecard.ts";
import type { Match, PreparedSeat } from "../game/match.ts";
import { memoized } from "../text/memoized.ts";

const CARD_SUMS = ["games", "wins", "drawn", "winsWhenDrawn", "used", "firstTurns"] as const;

/** `games` and `wins` are those with the card in the deck. `firstTurns` adds up the turns of its first use. */
export type CardTally = { readonly name: string } & Record<(typeof CARD_SUMS)[number], number>;

export interface SeatTally {
  readonly cards: CardTally[];
  /** By the number of mulligans taken. */
  readonly gamesByMulligans: Record<number, number>;
  readonly winsByMulligans: Record<number, number>;
  /** By the seat's own turn. */
  readonly winsByTurn: Record<number, number>;
  readonly losses: Partial<Record<LossCause, number>>;
}

export function emptySeatTally(): SeatTally {
  return { cards: [], gamesByMulligans: {}, winsByMulligans: {}, winsByTurn: {}, losses: {} };
}

export function add<Key extends string | number>(counts: Partial<Record<Key, number>>, at: Key, amount = 1): void {
  counts[at] = (counts[at] ?? 0) + amount;
}

const cardsByName = memoized((_tally: SeatTally) => new Map<string, CardTally>());

function cardTally(tally: SeatTally, name: string): CardTally {
  const known = cardsByName(tally).get(name);
  if (known) return known;
  const card = { name, games: 0, wins: 0, drawn: 0, winsWhenDrawn: 0, used: 0, firstTurns: 0 };
  cardsByName(tally).set(name, card);
  tally.cards.push(card);
  return card;
}

const namesIn = memoized(({ commanders, library, goldfish }: PreparedSeat): readonly string[] =>
  goldfish ? [] : [...new Set([...commanders, ...library].map(({ name }) => name))],
);

/** For a game that ended. */
export function countSeat(tally: SeatTally, match: Match, { seats, winners }: PlayedGame, seat: number): void {
  const [deck, score] = [match.seats[seat], seats[seat]];
  if (!deck || !score) return;
  const won = Number(winners.includes(seat));
  add(tally.gamesByMulligans, score.mulligans);
  add(tally.winsByMulligans, score.mulligans, won);
  if (won) add(tally.winsByTurn, score.turns);
  else if (winners.length > 0) add(tally.losses, score.lostBy);
  for (const name of namesIn(deck)) {
    const [card, firstTurn] = [cardTally(tally, name), score.cards.get(name)];
    card.games += 1;
    card.wins += won;
    if (firstTurn === undefined) continue;
    card.drawn += 1;
    card.winsWhenDrawn += won;
    card.used += Number(firstTurn !== null);
    card.firstTurns += firstTurn ?? 0;
  }
}

export function addSeatTally(tally: SeatTally, more: SeatTally): void {
  for (const counts of ["gamesByMulligans", "winsByMulligans", "winsByTurn", "losses"] as const) {
    for (const [at, amount] of Object.entries(more[counts])) add<string>(tally[counts], at, amount);
  }
  for (const card of more.cards) for (const sum of CARD_SUMS) cardTally(tally, card.name)[sum] += card[sum];
}
