import type { CompiledCard, Layouts } from "../../ir/card.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";

/** For each layout with more than its front face to offer: the faces that can be cast or played from where it is. */
const FACES: { readonly [L in keyof Layouts]?: (game: Game, id: ObjectId, card: CompiledCard) => readonly number[] } =
  {};

const FRONT: readonly number[] = [0];

export function facesToPlay(game: Game, id: ObjectId): readonly number[] {
  const { card } = objectOf(game, id);
  return (card && FACES[card.layout]?.(game, id, card)) ?? FRONT;
}
