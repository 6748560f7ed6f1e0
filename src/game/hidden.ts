/** 400.2: what a player may see of a game. */

import { controllerOf } from "../engine/characteristics/view.ts";
import type { Decision } from "../engine/decisions/ask.ts";
import type { Game } from "../engine/game.ts";
import type { ObjectId, PlayerId } from "../engine/state/ids.ts";
import { isObject } from "../engine/state/ids.ts";
import { areOpponents } from "../engine/state/players.ts";
import { objectOf } from "../engine/state/read.ts";
import type { Zone } from "../ir/terms.ts";
import { cardsVisibleTo } from "../mechanics/actions/libraries/rules.ts";

const HIDDEN_ZONES: readonly Zone[] = ["library", "hand", "outside"];

/** The cards of hidden zones that a question lets its player look at: a library that is searched, a revealed hand. */
export function shownBy(game: Game, decision: Decision | null): ObjectId[] {
  if (decision?.kind !== "entities") return [];
  return decision.candidates.filter((id) => isObject(id) && HIDDEN_ZONES.includes(objectOf(game, id).zone));
}

/** Whether the player may know which card or token this is. */
export function canSee(game: Game, player: PlayerId, id: ObjectId): boolean {
  const { zone, owner, faceDown } = objectOf(game, id);
  if (zone === "hand" || zone === "outside") {
    // 402.3, 810.5
    if (!areOpponents(game, player, owner)) return true;
  } else if (zone !== "library") {
    // 708.5
    if (
      !faceDown ||
      objectOf(game, id).marks.seenBy?.includes(player) ||
      (zone !== "exile" && controllerOf(game, id) === player)
    )
      return true;
  }
  return cardsVisibleTo(game, player).includes(id);
}
