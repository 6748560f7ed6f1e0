import { ownIn } from "../../../engine/characteristics/own-effects.ts";
import type { Game } from "../../../engine/game.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject, updateObject } from "../../../engine/state/write.ts";
import { NO_CHARACTERISTICS } from "../../../ir/card.ts";
import type { SetAside } from "./ir.ts";

/** For a card that a game starts with in exile. False if it is to be foretold and has no foretell cost. */
export function setAsideEarlier(game: Game, id: ObjectId, as: SetAside): boolean {
  const [cost] = ownIn(objectOf(game, id).base.abilities, "specialAction")
    .flatMap(({ node: { effect } }) => (effect.kind === "sequence" ? effect.effects : []))
    .flatMap((step) => (step.kind === "setAside" && step.as === as && step.cost ? [step.cost] : []));
  markObject(game, id, { setAside: { as, cost, turn: 0 } });
  // 702.143a
  if (as === "foretold") updateObject(game, id, { faceDown: NO_CHARACTERISTICS });
  return as !== "foretold" || cost !== undefined;
}
