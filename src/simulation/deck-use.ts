/** How a deck was played: its cards, its mulligans, and how its games ended. */
import type { LossCause } from "../bots/scorecard.ts";
import { type Rate, rateOf } from "./rate.ts";
import type { CardTally, SeatTally } from "./seat-tally.ts";

export interface CardResult {
  readonly name: string;
  /** The games in which a copy came to the hand, or was used from elsewhere. */
  readonly drawn: number;
  /** Those of them in which one was cast, played, put onto the battlefield, or activated from a hand or graveyard. */
  readonly used: number;
  /** The mean of the deck's own turn in which it was first used. */
  readonly meanTurn: number | null;
  readonly whenDrawn: Rate;
  readonly whenNotDrawn: Rate;
}

export interface DeckUse {
  /** By name. */
  readonly cards: readonly CardResult[];
  /** The cards that were drawn in ten games or more, and used in under a fifth of those. */
  readonly unused: readonly string[];
  /** A sentence, if there are any such. */
  readonly warning?: string;
  /** The games with each number of mulligans. */
  readonly mulligans: readonly (Rate & { readonly taken: number })[];
  /** The wins in each of the deck's own turns. */
  readonly winTurns: readonly { readonly turn: number; readonly games: number }[];
  readonly losses: Readonly<Partial<Record<LossCause, number>>>;
}

const ENOUGH_DRAWS = 10;
const SELDOM = 0.2;

function cardResult({ name, games, wins, drawn, winsWhenDrawn, used, firstTurns }: CardTally): CardResult {
  const [whenDrawn, whenNotDrawn] = [rateOf(winsWhenDrawn, drawn), rateOf(wins - winsWhenDrawn, games - drawn)];
  return { name, drawn, used, meanTurn: used > 0 ? firstTurns / used : null, whenDrawn, whenNotDrawn };
}

export function deckUseOf(deck: string, tally: SeatTally): DeckUse {
  const cards = tally.cards.map(cardResult).sort((one, other) => (one.name < other.name ? -1 : 1));
  const unused = cards.flatMap(({ name, drawn, used }) => (drawn >= ENOUGH_DRAWS && used < SELDOM * drawn ? name : []));
  const warning = `The bot left part of ${deck} unused, so the deck may be better than its rate: it seldom or never used ${unused.join("; ")}.`;
  return {
    cards,
    unused,
    ...(unused.length > 0 && { warning }),
    mulligans: Object.entries(tally.gamesByMulligans).map(([taken, games]) => ({
      taken: Number(taken),
      ...rateOf(tally.winsByMulligans[Number(taken)] ?? 0, games),
    })),
    winTurns: Object.entries(tally.winsByTurn).map(([turn, games]) => ({ turn: Number(turn), games })),
    losses: Object.fromEntries(Object.entries(tally.losses).sort()),
  };
}

/** The deck's own turn by which half of `games` were won, if that many were. */
export function medianWinTurn({ winTurns }: DeckUse, games: number): number | undefined {
  let won = 0;
  return winTurns.find((each) => {
    won += each.games;
    return 2 * won >= games;
  })?.turn;
}
