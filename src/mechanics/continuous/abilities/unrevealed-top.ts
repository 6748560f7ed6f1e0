import type { Game } from "../../../engine/game.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";

/** 401.5: a card that comes to the top of a library while a spell is being cast stays hidden until the spell is cast. */
export function isUnrevealedTop(game: Game, card: ObjectId): boolean {
  const { zone, owner } = objectOf(game, card);
  const spell = objectsIn(game, "stack").at(-1);
  if (zone !== "library" || spell === undefined) return false;
  let hasChanged = false;
  for (let moment = game.state.history; moment; moment = moment.earlier) {
    for (const event of moment.events) {
      if (event.kind === "cast" && event.spell === spell) return false;
      if (event.kind !== "move") continue;
      hasChanged ||= event.from === "library" && objectOf(game, event.object).owner === owner;
      if (event.arriving === spell) return hasChanged;
    }
  }
  return false;
}
