/** What boards, views and checks say of an object. */

import { characteristicsOf, controllerOf } from "../engine/characteristics/view.ts";
import { counted } from "../engine/characteristics/words/names.ts";
import type { Game } from "../engine/game.ts";
import { type Id, isPlayer, type ObjectId, type PlayerId } from "../engine/state/ids.ts";
import type { GameObject } from "../engine/state/object.ts";
import { objectOf } from "../engine/state/read.ts";

export function isInPlay({ zone }: GameObject): boolean {
  return zone === "battlefield" || zone === "stack";
}

/** The engine keeps abilities that have no source, such as the monarch's, on objects that no player would know of. */
export function isHiddenBearer({ zone, nature }: GameObject): boolean {
  return zone === "outside" && nature === "emblem";
}

/** The controller on the battlefield and the stack, and the owner elsewhere. */
export function holderOf(game: Game, id: Id): PlayerId {
  if (isPlayer(id)) return id;
  const object = objectOf(game, id);
  return isInPlay(object) ? controllerOf(game, id) : object.owner;
}

export function sizeOf(game: Game, id: ObjectId): string | undefined {
  const { power, toughness, types } = characteristicsOf(game, id);
  // 208.3
  if (objectOf(game, id).zone === "battlefield" && !types.includes("Creature")) return undefined;
  return power === null || toughness === null ? undefined : `${power}/${toughness}`;
}

export function countersText(kind: string, amount: number): string {
  return counted(amount, `${kind} counter`).replace(/^0 /, "no ");
}
