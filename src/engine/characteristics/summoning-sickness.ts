import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { hasKeyword } from "./abilities.ts";
import { hasType } from "./view.ts";

/** 302.6, 702.10: a creature without haste that its controller has not controlled since their latest turn began. */
export function isSummoningSick(game: Game, id: ObjectId): boolean {
  return objectOf(game, id).summoningSick && hasType(game, id, "Creature") && !hasKeyword(game, id, "haste");
}
