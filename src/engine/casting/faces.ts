import type { CompiledCard } from "../../ir/card.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";

const FRONT: readonly number[] = [0];
const BOTH: readonly number[] = [0, 1];

/** 709.3, 712.11b, 712.12, 715.3, 720.3 */
const OFFERS_BOTH: readonly CompiledCard["layout"][] = ["split", "room", "modal_dfc", "adventure"];

/** The faces that can be cast or played from where the card is. */
export function facesToPlay(game: Game, id: ObjectId): readonly number[] {
  const { card } = objectOf(game, id);
  if (!card || !OFFERS_BOTH.includes(card.layout)) return FRONT;
  return BOTH.filter((face) => !game.rules.hooks.withholdsFace.some((hook) => hook(game, id, face)));
}
