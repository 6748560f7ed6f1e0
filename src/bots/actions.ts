/** The card or ability that an action would use. */
import { sortAbilities } from "../engine/state/sorted-abilities.ts";
import type { Action } from "../engine/turn/actions.ts";
import type { Sight } from "../game/sight.ts";
import type { ActivatedAbility } from "../ir/ability.ts";
import type { Characteristics } from "../ir/card.ts";

export function faceOf(sight: Sight, action: Exclude<Action, Action<"pass">>): Characteristics {
  const face = "face" in action ? action.face : undefined;
  return (face !== undefined && sight.card(action.object)?.faces[face]) || sight.characteristics(action.object);
}

export function abilityOf(sight: Sight, action: Action): ActivatedAbility | undefined {
  return action.kind === "activate"
    ? sortAbilities(sight.characteristics(action.object).abilities).activated[action.index]
    : undefined;
}
