/** A bot's window on a game. It holds the game privately, and gives out nothing that its player may not see. */
import type { Game } from "../engine/game.ts";
import { isPlayer, type ObjectId, type PlayerId } from "../engine/state/ids.ts";
import { objectOf, objectsIn } from "../engine/state/read.ts";
import type { Player, Turn } from "../engine/state/state.ts";
import { characteristicsOf } from "../engine/view/view.ts";
import { type Characteristics, type CompiledCard, NO_CHARACTERISTICS } from "../ir/card.ts";
import type { Zone } from "../ir/terms.ts";
import type { Dice } from "./dice.ts";
import { canSee } from "./hidden.ts";
import type { Match } from "./match.ts";
import type { Chance } from "./sample.ts";

export class Sight implements Chance {
  readonly player: PlayerId;
  readonly dice: Dice;
  readonly #match: Match;
  readonly #game: Game;

  constructor(match: Match, game: Game, player: PlayerId, dice: Dice) {
    this.#match = match;
    this.#game = game;
    this.player = player;
    this.dice = dice;
  }

  get turn(): Turn {
    return this.#game.state.turn;
  }

  get players(): readonly Player[] {
    return this.#game.state.players;
  }

  /** The cards that the player's library began with. */
  get deck(): readonly CompiledCard[] {
    return this.#match.seats[this.player]?.library ?? [];
  }

  /** The objects of a zone, hidden ones too. A library is only counted, by `librarySize`. */
  objectsIn(zone: Exclude<Zone, "library" | "outside">, owner?: PlayerId): readonly ObjectId[] {
    return objectsIn(this.#game, zone, owner);
  }

  librarySize(player: PlayerId): number {
    return objectsIn(this.#game, "library", player).length;
  }

  canSee(id: ObjectId): boolean {
    return isPlayer(id) || canSee(this.#game, this.player, id);
  }

  /** The card's IR, or null for a token, an ability or a hidden card. */
  card(id: ObjectId): CompiledCard | null {
    return !isPlayer(id) && this.canSee(id) ? objectOf(this.#game, id).card : null;
  }

  /** What it is now. A hidden card has none, and a face-down permanent those that it shows. */
  characteristics(id: ObjectId): Characteristics {
    return this.canSee(id) || objectOf(this.#game, id).faceDown
      ? characteristicsOf(this.#game, id)
      : NO_CHARACTERISTICS;
  }

  knownNames(): readonly string[] {
    const seen = this.#game.state.zones.flat().flatMap((id) => this.card(id) ?? []);
    return [...new Set([...this.deck, ...seen].flatMap(({ faces }) => faces.map(({ name }) => name)))].sort();
  }
}
