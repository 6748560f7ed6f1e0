import type { TriggeredAbility } from "../../../ir/ability.ts";
import type { Game } from "../../game.ts";
import { flatMap } from "../../lists.ts";
import type { ObjectId } from "../../state/ids.ts";
import { objectOf, objectsIn } from "../../state/read.ts";

/** An object's abilities that have triggered and have not yet left the stack. */
export function triggersUnderWay(game: Game, source: ObjectId): TriggeredAbility[] {
  const stacked = flatMap(objectsIn(game, "stack"), (id) => objectOf(game, id).stack ?? []);
  return flatMap([...game.state.triggered, ...stacked], ({ ability, frame }) =>
    ability?.kind === "triggered" && frame.source === source ? [ability] : [],
  );
}
