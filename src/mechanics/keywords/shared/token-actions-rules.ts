import { controllerOf, hasType } from "../../../engine/characteristics/view.ts";
import type { Context } from "../../../engine/context.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { permanents } from "../../../engine/state/read.ts";

export function creaturesOf({ game, actor }: Context): ObjectId[] {
  return permanents(game).filter((id) => controllerOf(game, id) === actor && hasType(game, id, "Creature"));
}
