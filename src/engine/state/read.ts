import type { Zone } from "../../ir/terms.ts";
import type { Game } from "../game.ts";
import { type Id, isPlayer, MAX_PLAYERS, type ObjectId, type PlayerId } from "./ids.ts";
import type { GameObject } from "./object.ts";
import type { Player } from "./state.ts";

const FIRST_INDEX: Readonly<Record<Zone, number>> = {
  battlefield: 0,
  stack: 1,
  exile: 2,
  command: 3,
  library: 4,
  hand: 5,
  graveyard: 6,
  outside: 7,
};
const SHARED_ZONES = 4;
const OWN_ZONES = 4;

export function zoneCount(players: number): number {
  return SHARED_ZONES + players * OWN_ZONES;
}

export function zoneIndex(zone: Zone, owner: PlayerId): number {
  const first = FIRST_INDEX[zone];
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

export function playerOf(game: Game, id: PlayerId): Player {
  const player = game.state.players[id];
  if (!player) throw new Error(`There is no player number ${id}.`);
  return player;
}

/** What is in a zone: everyone's, or one owner's. The top is last. Phased-out permanents are included. */
export function objectsIn(game: Game, zone: Zone, owner?: PlayerId): readonly ObjectId[] {
  if (FIRST_INDEX[zone] < SHARED_ZONES) {
    const all = listAt(game, FIRST_INDEX[zone]);
    return owner === undefined ? all : all.filter((id) => objectOf(game, id).owner === owner);
  }
  if (owner !== undefined) return listAt(game, zoneIndex(zone, owner));
  return game.state.players.flatMap((player) => listAt(game, zoneIndex(zone, player.id)));
}

/** The battlefield, less what is phased out and so treated as not existing (702.26b). */
export function permanents(game: Game): ObjectId[] {
  return listAt(game, FIRST_INDEX.battlefield).filter((id) => !objectOf(game, id).phasedOut);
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
  return Object.hasOwn(counters, counter) ? (counters[counter] ?? 0) : 0;
}
