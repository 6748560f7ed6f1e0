/** What the asker calls an object. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { nameOf, plainNameOf } from "../../engine/characteristics/words/names.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isObject, isPlayer } from "../../engine/state/ids.ts";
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

/** A sentence about these objects, with such a card, or a copy of a spell, called so. It is left as it is if the card that was copied is among them. */
export function inAskersNames(game: Game, text: string, about: readonly Id[]): string {
  const objects = about.filter(isObject).filter((id) => /^(card|copy)$/.test(objectOf(game, id).nature));
  return objects.reduce((sofar, id) => {
    const now = nameOf(game, id);
    const own = objectOf(game, id).nature === "copy" ? `the copy of ${now}` : askersName(game, id);
    const isShared = about.some(
      (other) =>
        isObject(other) &&
        objectOf(game, other).nature !== "ability" &&
        objectOf(game, other).origin !== objectOf(game, id).origin &&
        plainNameOf(game, other) === plainNameOf(game, id),
    );
    if (own === now || isShared || sofar.includes(own) || sofar.includes(`it is a copy`)) return sofar;
    return sofar
      .split(now)
      .reduce(
        (before, after) =>
          `${before}${/(copy of|text of|named|creates) $/.test(before) ? now : before.endsWith("'s ") ? own.replace(/^the /, "") : own}${after}`,
      );
  }, text);
}
