import type { Game } from "../game.ts";
import { functionsIn } from "../view/abilities.ts";
import { MAX_PLAYERS, type ObjectId, type PlayerId } from "./ids.ts";
import { blankObject, type GameObject, type Identity, type ObjectMarks } from "./object.ts";
import { objectOf, objectsIn, playerOf, zoneIndex } from "./read.ts";
import type { GameMarks, Player, PlayerMarks, State } from "./state.ts";

// The one write path. Each write that can change what anything is drops the cached view.

export function updateState(game: Game, patch: Partial<Omit<State, "format" | "objects" | "zones">>): void {
  Object.assign(game.state, patch);
  game.view = null;
}

export function updateObject(game: Game, id: ObjectId, patch: Partial<Omit<GameObject, "id" | "zone">>): void {
  const old = objectOf(game, id);
  game.state.objects[id - MAX_PLAYERS] = { ...old, ...patch };
  if (old.presence === "present") game.view = null;
}

export function updatePlayer(game: Game, id: PlayerId, patch: Partial<Omit<Player, "id">>): void {
  updateState(game, { players: game.state.players.with(id, { ...playerOf(game, id), ...patch }) });
}

export function markObject(game: Game, id: ObjectId, marks: Partial<ObjectMarks>): void {
  updateObject(game, id, { marks: { ...objectOf(game, id).marks, ...marks } });
}

export function markPlayer(game: Game, id: PlayerId, marks: Partial<PlayerMarks>): void {
  updatePlayer(game, id, { marks: { ...playerOf(game, id).marks, ...marks } });
}

export function markGame(game: Game, marks: Partial<GameMarks>): void {
  updateState(game, { marks: { ...game.state.marks, ...marks } });
}

export function nextTimestamp(game: Game): number {
  return ++game.state.clock;
}

/** Makes the record of an object that is not in its zone yet. */
export function reserveObject(game: Game, identity: Identity): ObjectId {
  const id = game.state.objects.length + MAX_PLAYERS;
  game.state.objects.push(blankObject(id, identity));
  return id;
}

/** How many cards down from the top an object goes: 0 is the top. */
export type Position = number | "bottom";

/** Puts a reserved object into its zone. Nothing triggers. */
export function placeObject(game: Game, id: ObjectId, position: Position = 0): void {
  const { zone, owner, base, nature } = objectOf(game, id);
  const index = zoneIndex(zone, owner);
  const list = game.state.zones[index] ?? [];
  const at = position === "bottom" ? 0 : Math.max(0, list.length - position);
  game.state.zones[index] = list.toSpliced(at, 0, id);
  updateObject(game, id, { presence: "present", known: null, timestamp: nextTimestamp(game) });
  if (zone !== "battlefield" && zone !== "stack" && (nature !== "card" || functionsIn(base, zone))) {
    game.state.watched = [...game.state.watched, id];
  }
  game.view = null;
}

/** Takes an object out of its zone, leaving its record as last known information. Nothing triggers. */
export function removeObject(game: Game, id: ObjectId, last: Pick<GameObject, "known" | "next">): void {
  const { zone, owner } = objectOf(game, id);
  const index = zoneIndex(zone, owner);
  game.state.zones[index] = (game.state.zones[index] ?? []).filter((other) => other !== id);
  if (game.state.watched.includes(id)) game.state.watched = game.state.watched.filter((other) => other !== id);
  updateObject(game, id, { presence: "gone", known: last.known, next: last.next });
}

/** Puts a library in a new order, with its top last. The cards stay the same objects. */
export function reorderLibrary(game: Game, player: PlayerId, order: readonly ObjectId[]): void {
  if (order.length !== objectsIn(game, "library", player).length) throw new Error("A library changed its size.");
  game.state.zones[zoneIndex("library", player)] = order;
  game.view = null;
}
