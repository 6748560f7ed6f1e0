/** Deals anew what one player can't see, for searches that must not cheat. */

import type { Game } from "../engine/game.ts";
import type { ObjectId, PlayerId } from "../engine/state/ids.ts";
import type { GameObject } from "../engine/state/object.ts";
import { seeded, shuffled } from "../engine/state/random.ts";
import { objectOf } from "../engine/state/read.ts";
import { functionsIn, sortAbilities } from "../engine/state/sorted-abilities.ts";
import { updateObject, updateState } from "../engine/state/write.ts";
import type { CompiledCard } from "../ir/card.ts";
import { guessSecrets } from "../mechanics/choices/secret/secrecy.ts";
import { commanderOf } from "../mechanics/variants/commander/commanders.ts";
import { isInPlay } from "./describe.ts";
import { canSee } from "./hidden.ts";

/** Everyone saw how a card came to be face down, and so knows that it has one of these. */
function telltales({ faceDown, cast, marks }: GameObject): readonly string[] {
  if (marks.setAside?.as === "foretold") return ["foretell"];
  return faceDown && cast ? ["morph", "megamorph", "disguise"] : [];
}

function dealAmong(game: Game, places: readonly GameObject[]): void {
  // Sorted first, so that nothing of the true order is left.
  const sorted = places
    .flatMap(({ card }) => card ?? [])
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const cards = shuffled(game.state, sorted);
  for (const place of places.toSorted((a, b) => telltales(b).length - telltales(a).length || a.id - b.id)) {
    const wanted = telltales(place);
    const fits = (card: CompiledCard): boolean =>
      sortAbilities(card.whole.abilities).keywords.some((keyword) => wanted.includes(keyword));
    const [card] = cards.splice(wanted.length > 0 ? Math.max(0, cards.findIndex(fits)) : 0, 1);
    if (card) updateObject(game, place.id, { card, face: 0, base: isInPlay(place) ? card.faces[0] : card.whole });
  }
}

/**
 * Each owner's hidden cards change places at random, and the game's random numbers start anew. The result depends only
 * on what the player sees, the deck lists and the seed. `shown` are the cards that a question is showing them.
 */
export function redeal(game: Game, player: PlayerId, seed: number, shown: readonly ObjectId[]): void {
  const hidden = game.state.zones
    .flat()
    .map((id) => objectOf(game, id))
    .filter(({ id, nature }) => nature === "card" && !canSee(game, player, id) && !shown.includes(id))
    .filter(({ id }) => !commanderOf(game, id));
  updateState(game, { random: seeded(seed) });
  guessSecrets(game, player);
  for (const { id: owner } of game.state.players) {
    for (const isSideboard of [false, true])
      dealAmong(
        game,
        hidden.filter((each) => each.owner === owner && (each.zone === "outside") === isSideboard),
      );
  }
  const dealt = new Set(hidden.map(({ id }) => id));
  const atWork = [...dealt].filter((id) => {
    const object = objectOf(game, id);
    return !isInPlay(object) && functionsIn(sortAbilities(object.base.abilities), object.zone);
  });
  updateState(game, { watched: [...game.state.watched.filter((id) => !dealt.has(id)), ...atWork] });
}
