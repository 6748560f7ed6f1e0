/** 400.2: what a player may see of a game. */
import type { Game } from "../engine/game.ts";
import type { ObjectId, PlayerId } from "../engine/state/ids.ts";
import { areOpponents } from "../engine/state/players.ts";
import { objectOf } from "../engine/state/read.ts";
import { controllerOf } from "../engine/view/view.ts";
import { cardsVisibleTo } from "../mechanics/actions/library/rules.ts";

/** Whether the player may know which card or token this is. */
export function canSee(game: Game, player: PlayerId, id: ObjectId): boolean {
  const { zone, owner, faceDown } = objectOf(game, id);
  if (zone === "hand" || zone === "outside") {
    // 402.3, 810.5
    if (!areOpponents(game, player, owner)) return true;
  } else if (zone !== "library") {
    // 708.5
    if (!faceDown || (zone !== "exile" && controllerOf(game, id) === player)) return true;
  }
  return cardsVisibleTo(game, player).includes(id);
}
