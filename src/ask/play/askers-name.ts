/** What the asker calls an object. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";

/** A card that has become a copy of another goes by its own name. */
export function askersName(game: Game, id: Id): string {
  if (isPlayer(id)) return nameOf(game, id);
  const { card, nature, face, faceDown } = objectOf(game, id);
  const now = characteristicsOf(game, id).name;
  if (nature === "token" && now !== "" && !/token$/i.test(now)) return `the ${now} token`;
  const isCopy =
    nature === "card" && card && !faceDown && ![card.whole, ...card.faces].some(({ name }) => name === now);
  return isCopy ? (card.faces[face] ?? card.whole).name : nameOf(game, id);
}
