import type { CardSource } from "../cards/printed.ts";
import type { Deck } from "../decks/deck.ts";
import type { GameFormat, GameLimits } from "../game/setup.ts";
import { UserError } from "../text/user-error.ts";
import { checkedFlag, checkedOptions, checkedSource, checkedText } from "./arguments.ts";

export interface GameOptions {
  readonly cards: CardSource;
  /** In turn order. A deck is a list as people write it, or what `readDeck` made of one. */
  readonly players: readonly { readonly name?: string; readonly deck: string | Deck }[];
  /** The same seed and answers give the same game on any machine. */
  readonly seed: number;
  /** By default Commander if the decks have commanders, and otherwise a duel or a free-for-all. */
  readonly format?: GameFormat;
  /** The seat that goes first. By default the seed decides. */
  readonly starter?: number;
  /** Play unsupported cards with no abilities, where otherwise `UnsupportedCards` is thrown. */
  readonly blanks?: boolean;
  /** False keeps every opening hand. */
  readonly mulligans?: boolean;
  readonly limits?: Partial<GameLimits>;
}

export function checkedGameOptions(options: GameOptions): GameOptions {
  const { cards, players, blanks, mulligans, limits } = checkedOptions(options, "Game.start", {
    cards: true,
    players: true,
    seed: true,
    format: true,
    starter: true,
    blanks: true,
    mulligans: true,
    limits: true,
  });
  checkedSource(cards);
  if (!Array.isArray(players) || !players.every((player) => typeof player?.deck === "string" || player?.deck?.main))
    throw new UserError('"players" must be a list such as [{ deck: "60 Forest" }, { deck: "60 Island" }].');
  for (const player of options.players)
    checkedText(checkedOptions(player, "a player", { name: true, deck: true }).name ?? "", "A player's name");
  checkedFlag(blanks, "blanks");
  checkedFlag(mulligans, "mulligans");
  if (limits !== undefined) checkedOptions(limits, '"limits"', { turns: true, events: true, answers: true });
  return options;
}
