import type { Game } from "../game.ts";
import { bitOfMark, type MarkName } from "../hook-conditions.ts";
import { withFields } from "../lists.ts";
import { MAX_PLAYERS, type ObjectId, type PlayerId } from "./ids.ts";
import { dropOutdated } from "./kept-by-player.ts";
import { blankObject, copyObject, type GameObject, type Identity, type ObjectMarks } from "./object.ts";
import type { StateParts } from "./parts.ts";
import { BOARD, CARDS, COMBAT, DAMAGE, LIFE, MARKS, partOfZone, SICKNESS, STACK, TAPPED } from "./parts.ts";
import { objectOf, objectsIn, playerOf, zoneIndex } from "./read.ts";
import { functionsIn, sortAbilities } from "./sorted-abilities.ts";
import type { GameMarks, Player, PlayerMarks, State } from "./state.ts";
import { baselineOf, NO_TRAITS, withTraits } from "./traits.ts";

// The one write path. Each write says which parts of the state it touches, and drops the cached view if that read any of them.

/** `whose` is given where the write is to one player's permanent, pool or zone, and to nothing else. */
export function noteChange(game: Game, parts: StateParts, whose?: PlayerId): void {
  const { view } = game;
  if (!view) return;
  if (view.reads & parts || !game.usesCaches) {
    game.view = null;
    return;
  }
  view.changedSinceHooks |= parts;
  view.changedSinceCheck |= parts;
  if (parts & view.permanentsCheckReads) view.firstPermanentToCheck = 0;
  view.changedSinceManaLookup |= parts;
  dropOutdated(view.manaSources, parts, whose);
  dropOutdated(view.candidates, parts, whose);
}

function controllerNow({ view }: Game, { id, defaultController }: GameObject): PlayerId {
  return view?.appearances.controllers.get(id) ?? defaultController;
}

type Patch = Partial<Omit<GameObject, "id" | "zone" | "baseline">>;

function partsPatched(game: Game, old: GameObject, patch: Patch): StateParts {
  let parts = 0;
  for (const field in patch) {
    if (field === "tapped") parts |= TAPPED;
    else if (field === "summoningSick") parts |= SICKNESS;
    else if (field === "marks") parts |= MARKS | CARDS;
    else if (field === "damage" || field === "deathtouched") parts |= DAMAGE;
    else if (field === "stack") parts |= STACK;
    else if (field === "cast") parts |= game.rules.procedures.partHolding(game, old);
    else parts |= BOARD;
  }
  return parts;
}

export function updateState(
  game: Game,
  patch: Partial<Omit<State, "format" | "objects" | "zones" | "zoneTraits">>,
): void {
  const { effects, delayed } = game.state;
  Object.assign(game.state, patch);
  if (patch.marks) noteMarks(game, patch.marks);
  if (game.view) game.view = game.rules.procedures.viewAfterPatch(game, Object.keys(patch), { effects, delayed });
}

function noteTraits(game: Game, { zone, owner, baseline, card }: GameObject): void {
  const { zoneTraits } = game.state;
  const index = zoneIndex(zone, owner);
  let traits = withTraits(zoneTraits[index] ?? NO_TRAITS, baseline.traits);
  // A card with several faces may have other traits as it is cast.
  if (card && card.faces.length > 1)
    for (const face of card.faces) traits = withTraits(traits, baselineOf(game, face).traits);
  zoneTraits[index] = traits;
}

/** Wakes the hooks that wait for any of these marks. */
function noteMarks({ state }: Game, marks: { readonly [M in MarkName]?: unknown }): void {
  for (const name in marks) state.marksMade |= bitOfMark(name);
}

export function updateObject(game: Game, id: ObjectId, patch: Patch): void {
  const { state } = game;
  const old = objectOf(game, id);
  const object = Object.assign(copyObject(old), patch);
  if (object.base !== old.base || object.faceDown !== old.faceDown) {
    object.baseline = baselineOf(game, object.faceDown ?? object.base);
    if (object.presence === "present") noteTraits(game, object);
  }
  if (object.faceDown) state.hasHadFaceDown = true;
  if (object.phasedOut) state.hasHadPhasing = true;
  if (object.marks !== old.marks) noteMarks(game, object.marks);
  state.objects[id - MAX_PLAYERS] = object;
  if (old.presence !== "present" || !game.view) return;
  if (patch.counters && Object.keys(patch).length === 1)
    game.view = game.rules.procedures.viewAfterCounters(game, old) ?? null;
  else {
    const parts = partsPatched(game, old, patch);
    noteChange(game, parts, parts === SICKNESS ? controllerNow(game, object) : undefined);
  }
}

/** The commonest update, without the cost of a patch. */
export function setTapped(game: Game, id: ObjectId, tapped: boolean): void {
  const object = copyObject(objectOf(game, id));
  object.tapped = tapped;
  game.state.objects[id - MAX_PLAYERS] = object;
  noteChange(game, TAPPED, controllerNow(game, object));
}

function writePlayer(game: Game, player: Player, parts: StateParts): void {
  const players = game.state.players.slice();
  players[player.id] = player;
  game.state.players = players;
  noteChange(game, parts, player.id);
}

export function updatePlayer(
  game: Game,
  id: PlayerId,
  patch: Partial<Pick<Player, "life" | "counters" | "status">>,
): void {
  const old = playerOf(game, id);
  const { life = old.life, counters = old.counters, status = old.status } = patch;
  const player = { id, name: old.name, team: old.team, life, counters, status, marks: old.marks };
  if (counters !== old.counters) noteMarks(game, { playerCounters: counters });
  writePlayer(game, player, status === old.status ? LIFE : BOARD);
}

export function markObject(game: Game, id: ObjectId, marks: Partial<ObjectMarks>): void {
  const object = copyObject(objectOf(game, id));
  object.marks = withFields(object.marks, marks);
  noteMarks(game, marks);
  game.state.objects[id - MAX_PLAYERS] = object;
  if (object.presence !== "present") return;
  if (marks.counterTimestamps) noteChange(game, BOARD);
  else if (marks.attack !== undefined || marks.block !== undefined) noteChange(game, COMBAT);
  else noteChange(game, object.zone === "battlefield" ? MARKS : MARKS | partOfZone(object.zone));
}

export function markPlayer(game: Game, id: PlayerId, marks: Partial<PlayerMarks>, parts: StateParts = MARKS): void {
  const { name, team, life, counters, status, marks: old } = playerOf(game, id);
  noteMarks(game, marks);
  writePlayer(game, { id, name, team, life, counters, status, marks: withFields(old, marks) }, parts);
}

export function markGame(game: Game, marks: Partial<GameMarks>, parts: StateParts = MARKS): void {
  game.state.marks = withFields(game.state.marks, marks);
  noteMarks(game, marks);
  noteChange(game, parts);
}

export function nextTimestamp(game: Game): number {
  return ++game.state.clock;
}

/** Makes the record of an object that is not in its zone yet. */
export function reserveObject(
  game: Game,
  identity: Identity,
  origin?: ObjectId,
  controller = identity.owner,
): ObjectId {
  const id = game.state.objects.length + MAX_PLAYERS;
  game.state.objects.push(blankObject(id, identity, baselineOf(game, identity.base), origin ?? id, controller));
  return id;
}

/** How many cards down from the top an object goes: 0 is the top. */
export type Position = number | "bottom";

/** Puts a reserved object into its zone. Nothing triggers. */
export function placeObject(game: Game, id: ObjectId, position: Position = 0): void {
  const { state } = game;
  const object = copyObject(objectOf(game, id));
  const { zone, owner, base, nature, faceDown, baseline } = object;
  const index = zoneIndex(zone, owner);
  const list = state.zones[index] ?? [];
  const at = position === "bottom" ? 0 : Math.max(0, list.length - position);
  state.zones[index] = list.toSpliced(at, 0, id);
  object.presence = "present";
  object.known = null;
  object.timestamp = nextTimestamp(game);
  state.objects[id - MAX_PLAYERS] = object;
  noteTraits(game, object);
  const isWatched =
    zone !== "battlefield" &&
    zone !== "stack" &&
    (nature !== "card" || functionsIn(faceDown ? sortAbilities(base.abilities) : baseline.abilities, zone));
  if (isWatched) state.watched = [...state.watched, id];
  if (game.view) game.rules.procedures.noteArrival(game, object);
}

/** In a zone with more, it is not worth finding out which traits have left. */
const FEW_CARDS = 10;

/** Takes an object out of its zone, leaving its record as last known information. Nothing triggers. */
export function removeObject(game: Game, id: ObjectId, last: Pick<GameObject, "known" | "next">): void {
  const { state } = game;
  const object = copyObject(objectOf(game, id));
  const index = zoneIndex(object.zone, object.owner);
  const list = state.zones[index] ?? [];
  const at = list.lastIndexOf(id);
  const left = at < 0 ? list : list.toSpliced(at, 1);
  state.zones[index] = left;
  if ((object.zone === "hand" || object.zone === "stack") && left.length <= FEW_CARDS) {
    state.zoneTraits[index] = NO_TRAITS;
    for (const other of left) noteTraits(game, objectOf(game, other));
  }
  if (state.watched.includes(id)) state.watched = state.watched.filter((other) => other !== id);
  object.presence = "gone";
  object.known = last.known;
  object.next = last.next;
  state.objects[id - MAX_PLAYERS] = object;
  if (game.view) game.rules.procedures.noteDeparture(game, object);
}

/** Puts a library in a new order, with its top last. The cards stay the same objects. */
export function reorder(
  game: Game,
  zone: "library" | "graveyard" | "stack",
  player: PlayerId,
  order: readonly ObjectId[],
): void {
  if (order.length !== objectsIn(game, zone, player).length) throw new Error(`A ${zone} changed its size.`);
  game.state.zones[zoneIndex(zone, player)] = order;
  noteChange(game, partOfZone(zone));
}

export function reorderLibrary(game: Game, player: PlayerId, order: readonly ObjectId[]): void {
  reorder(game, "library", player, order);
}
