import { depart } from "../../../engine/events/move-commit.ts";
import type { Game } from "../../../engine/game.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { randomBelow } from "../../../engine/state/random.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { addCard } from "../../../engine/state/setup.ts";
import { markGame } from "../../../engine/state/write.ts";
import type { CompiledCard } from "../../../ir/card.ts";

/** 717.2. Nothing looks at an Attraction deck, so its cards become objects only as they are opened. */
interface AttractionDeck {
  readonly cards: readonly CompiledCard[];
  /** The next card is any of them, and not the first. */
  readonly isShuffled: boolean;
}

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    attractionDecks: Readonly<Record<PlayerId, AttractionDeck>>;
  }
}

export function setAttractionDeck(
  game: Game,
  player: PlayerId,
  cards: readonly CompiledCard[],
  isShuffled: boolean,
): void {
  markGame(game, { attractionDecks: { ...game.state.marks.attractionDecks, [player]: { cards, isShuffled } } });
}

export const attractionsOf = (game: Game, player: PlayerId): readonly CompiledCard[] =>
  game.state.marks.attractionDecks?.[player]?.cards ?? [];

/** Takes the top card off the deck, and turns it face up in the command zone. */
export function takeTopAttraction(game: Game, player: PlayerId): ObjectId | undefined {
  const { cards = [], isShuffled = false } = game.state.marks.attractionDecks?.[player] ?? {};
  const at = isShuffled && cards.length > 1 ? randomBelow(game.state, cards.length) : 0;
  const card = cards[at];
  if (!card) return undefined;
  setAttractionDeck(game, player, cards.toSpliced(at, 1), isShuffled);
  return addCard(game, card, player, "command");
}

/** For a card that could not enter, and so never left its deck. */
export function putBackAttraction(game: Game, id: ObjectId): void {
  const { card, owner } = objectOf(game, id);
  const deck = game.state.marks.attractionDecks?.[owner];
  depart(game, id, null);
  if (card && deck) setAttractionDeck(game, owner, [card, ...deck.cards], deck.isShuffled);
}
