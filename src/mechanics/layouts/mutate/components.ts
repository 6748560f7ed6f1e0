/** The cards and tokens that represent a merged or melded permanent (730, 712.4). */

import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import type { GameObject } from "../../../engine/state/object.ts";
import { markObject, updateObject } from "../../../engine/state/write.ts";
import type { Characteristics } from "../../../ir/card.ts";

export type Component = Pick<GameObject, "card" | "nature" | "owner" | "origin" | "base" | "face" | "faceDown">;

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** The topmost first. */
    components: readonly Component[];
  }
}

export function componentOf({ card, nature, owner, origin, base, face, faceDown }: GameObject): Component {
  return { card, nature: nature === "copy" ? "token" : nature, owner, origin, base, face, faceDown };
}

/** A permanent that is not merged is its own one component. */
export function componentsOf(object: GameObject): readonly Component[] {
  const { marks, faceDown } = object;
  if (!marks.components) return [componentOf(object)];
  // 730.2f: the permanent has been turned over since they were last put together.
  const isTurned = (faceDown === null) !== (marks.components[0]?.faceDown === null);
  return isTurned ? marks.components.map((each) => ({ ...each, faceDown })) : marks.components;
}

/** 702.140e, 730.2a, 730.2d, 730.2e: the permanent becomes its topmost component, with the abilities of all. */
export function setComponents(game: Game, id: ObjectId, components: readonly Component[]): void {
  const [top] = components;
  if (!top) return;
  const merged = (valuesOf: (each: Component) => Characteristics): Characteristics => ({
    ...valuesOf(top),
    abilities: flatMap(components, (each) => valuesOf(each).abilities),
  });
  // 613.2a, 613.2b: being face down applies after merging, so it hides the abilities of the cards underneath too.
  const base = merged((each) => (top.faceDown ? each.base : (each.faceDown ?? each.base)));

  const { card, nature, origin, face, faceDown } = top;
  updateObject(game, id, { card, nature, origin, face, base, faceDown });
  markObject(game, id, { components });
}
