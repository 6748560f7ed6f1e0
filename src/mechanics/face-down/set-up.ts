import type { Game } from "../../engine/game.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import { markObject, updateObject } from "../../engine/state/write.ts";
import { FACE_DOWN } from "./ir.ts";

/** For a permanent that a game starts with: as if it was cast face down if it can be, and otherwise manifested. */
export function setFaceDown(game: Game, id: ObjectId): void {
  const [cast] = sortAbilities(objectOf(game, id).base.abilities).static.flatMap(({ effects }) =>
    effects.flatMap((node) => (node.kind === "ownWay" ? (node.manner.faceDown ?? []) : [])),
  );
  updateObject(game, id, { faceDown: cast ?? FACE_DOWN });
  markObject(game, id, { manifested: !cast });
}
