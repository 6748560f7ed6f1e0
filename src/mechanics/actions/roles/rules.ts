import { permanentsWith, subtypeTrait } from "../../../engine/characteristics/by-trait.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { moveEvent } from "../../../engine/events/move.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";

const ROLE = subtypeTrait("Role");

/** 704.5z */
function outdatedRoles(game: Game): GameEvent[] {
  const roles = permanentsWith(game, ROLE).filter((id) => objectOf(game, id).attachedTo !== null);
  if (roles.length === 0) return [];
  const replaces = (newer: ObjectId, id: ObjectId): boolean =>
    objectOf(game, newer).attachedTo === objectOf(game, id).attachedTo &&
    objectOf(game, newer).timestamp > objectOf(game, id).timestamp &&
    controllerOf(game, newer) === controllerOf(game, id);
  const because = { reason: "its controller has a newer Role on the same permanent", rule: "704.5z" } as const;
  return roles
    .filter((id) => roles.some((newer) => replaces(newer, id)))
    .map((id) => moveEvent(game, id, "graveyard", { because }));
}

export const tokenRoles = {
  hooks: { stateBasedActions: onlyWhen({ permanents: ROLE }, outdatedRoles) },
} satisfies Mechanic;
