import type { Zone } from "../../ir/terms.ts";
import type { Game } from "../game.ts";
import { type Id, isPlayer, MAX_PLAYERS, type ObjectId, type PlayerId } from "./ids.ts";
import type { GameObject } from "./object.ts";
import { NO_COUNTERS, NO_MARKS } from "./object.ts";
import type { Player } from "./state.ts";

/** A switch, since looking a varying key up in a record is slow. */
function firstIndex(zone: Zone): number {
  switch (zone) {
    case "battlefield":
      return 0;
    case "stack":
      return 1;
    case "exile":
      return 2;
    case "command":
      return 3;
    case "library":
      return 4;
    case "hand":
      return 5;
    case "graveyard":
      return 6;
    case "outside":
      return 7;
  }
}
const SHARED_ZONES = 4;
const OWN_ZONES = 4;

export function zoneCount(players: number): number {
  return SHARED_ZONES + players * OWN_ZONES;
}

export function zoneIndex(zone: Zone, owner: PlayerId): number {
  const first = firstIndex(zone);
  return first < SHARED_ZONES ? first : first + owner * OWN_ZONES;
}

function listAt(game: Game, index: number): readonly ObjectId[] {
  const list = game.state.zones[index];
  if (!list) throw new Error(`There is no zone number ${index}.`);
  return list;
}

export function objectOf(game: Game, id: ObjectId): GameObject {
  const object = game.state.objects[id - MAX_PLAYERS];
  if (!object) throw new Error(`There is no object number ${id}.`);
  return object;
}

/** An object's marks. A player has none of these. */
export function marksOf(game: Game, id: Id): GameObject["marks"] {
  return isPlayer(id) ? NO_MARKS : objectOf(game, id).marks;
}

export function playerOf(game: Game, id: PlayerId): Player {
  const player = game.state.players[id];
  if (!player) throw new Error(`There is no player number ${id}.`);
  return player;
}

/** What is in a zone: everyone's, or one owner's. The top is last. Phased-out permanents are included. */
export function objectsIn(game: Game, zone: Zone, owner?: PlayerId): readonly ObjectId[] {
  const first = firstIndex(zone);
  if (first < SHARED_ZONES) {
    const all = listAt(game, first);
    return owner === undefined || all.length === 0 ? all : all.filter((id) => objectOf(game, id).owner === owner);
  }
  if (owner !== undefined) return listAt(game, first + owner * OWN_ZONES);
  const all: ObjectId[] = [];
  for (const { id } of game.state.players) for (const each of listAt(game, first + id * OWN_ZONES)) all.push(each);
  return all;
}

/** The battlefield, less what is phased out and so treated as not existing (702.26b). */
export function permanents(game: Game): readonly ObjectId[] {
  const all = listAt(game, firstIndex("battlefield"));
  return game.state.hasHadPhasing ? all.filter((id) => !objectOf(game, id).phasedOut) : all;
}

/** The top cards of a library, the topmost first. */
export function topOfLibrary(game: Game, player: PlayerId, count: number): ObjectId[] {
  const library = objectsIn(game, "library", player);
  const top: ObjectId[] = [];
  for (let at = library.length - 1; at >= 0 && top.length < count; at--) {
    const id = library[at];
    // 111.6: a token that has yet to cease to exist is not a card.
    if (id !== undefined && objectOf(game, id).nature === "card") top.push(id);
  }
  return top;
}

/** A player who is still in the game, or an object that is still where it was and is not phased out. */
export function exists(game: Game, id: Id): boolean {
  if (isPlayer(id)) return playerOf(game, id).status !== "lost";
  const object = objectOf(game, id);
  return object.presence === "present" && !object.phasedOut;
}

export function isIn(game: Game, id: Id, zone: Zone): boolean {
  return !isPlayer(id) && exists(game, id) && objectOf(game, id).zone === zone;
}

export function countersOn(game: Game, id: Id): Readonly<Record<string, number>> {
  return isPlayer(id) ? playerOf(game, id).counters : objectOf(game, id).counters;
}

export function counterCount(game: Game, id: Id, counter: string): number {
  const counters = countersOn(game, id);
  return counters !== NO_COUNTERS && Object.hasOwn(counters, counter) ? (counters[counter] ?? 0) : 0;
}
