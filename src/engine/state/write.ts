import type { CompiledCard } from "../../ir/card.ts";
import type { Game } from "../game.ts";
import { withFields } from "../lists.ts";
import { MAX_PLAYERS, type ObjectId, type PlayerId } from "./ids.ts";
import { blankObject, copyObject, type GameObject, type Identity, type ObjectMarks } from "./object.ts";
import type { Aspects } from "./parts.ts";
import { aspectOf, BOARD, CARDS, COMBAT, DAMAGE, LIFE, MARKS, POOL, SICKNESS, STACK, TAPPED } from "./parts.ts";
import { objectOf, objectsIn, playerOf, zoneIndex } from "./read.ts";
import { FACE_DOWN, PHASED_OUT, signOf, signsIn } from "./signs.ts";
import { functionsIn, sortAbilities } from "./sorted-abilities.ts";
import type { GameMarks, Player, PlayerMarks, State } from "./state.ts";
import type { Traits } from "./traits.ts";
import { baseMakeup } from "./traits.ts";

// The one write path. Each write says which aspects it touches, and drops the cached view if that read any of them.

export function noteChange(game: Game, aspects: Aspects): void {
  const { view } = game;
  if (!view) return;
  if (view.reads & aspects || !game.usesCaches) {
    game.view = null;
    return;
  }
  view.unnoticed |= aspects;
  view.unchecked |= aspects;
  if (aspects & view.unsettling) view.settled = 0;
  view.sinceMana |= aspects;
  if (aspects & (TAPPED | POOL | CARDS | SICKNESS | COMBAT)) view.idle = null;
  if (aspects & (TAPPED | POOL | SICKNESS)) view.manaBounds = null;
}

type Patch = Partial<Omit<GameObject, "id" | "zone" | "makeup">>;

function aspectsOf(game: Game, old: GameObject, patch: Patch): Aspects {
  let aspects = 0;
  for (const field in patch) {
    if (field === "tapped") aspects |= TAPPED;
    else if (field === "summoningSick") aspects |= SICKNESS;
    else if (field === "marks") aspects |= MARKS | CARDS;
    else if (field === "damage" || field === "deathtouched") aspects |= DAMAGE;
    else if (field === "stack") aspects |= STACK;
    else if (field === "cast") aspects |= game.rules.procedures.partHolding(game, old);
    else aspects |= BOARD;
  }
  return aspects;
}

export function updateState(
  game: Game,
  patch: Partial<Omit<State, "format" | "objects" | "zones" | "zoneTraits">>,
): void {
  const { effects, delayed } = game.state;
  Object.assign(game.state, patch);
  if (patch.marks) game.state.signs |= signsIn(patch.marks);
  if (game.view) game.view = game.rules.procedures.viewAfterPatch(game, Object.keys(patch), { effects, delayed });
}

/** A card with several faces may have other traits as it is cast. */
function traitsOfFaces(game: Game, { faces }: CompiledCard): Traits {
  return faces.reduce((traits, face) => traits | baseMakeup(game, face).traits, 0);
}

function noteTraits(game: Game, { zone, owner, makeup, card }: GameObject): void {
  const { zoneTraits } = game.state;
  const index = zoneIndex(zone, owner);
  zoneTraits[index] =
    (zoneTraits[index] ?? 0) | makeup.traits | (card && card.faces.length > 1 ? traitsOfFaces(game, card) : 0);
}

export function updateObject(game: Game, id: ObjectId, patch: Patch): void {
  const { state } = game;
  const old = objectOf(game, id);
  const object = Object.assign(copyObject(old), patch);
  if (object.base !== old.base || object.faceDown !== old.faceDown) {
    object.makeup = baseMakeup(game, object.faceDown ?? object.base);
    if (object.presence === "present") noteTraits(game, object);
  }
  if (object.faceDown) state.signs |= FACE_DOWN;
  if (object.phasedOut) state.signs |= PHASED_OUT;
  if (object.marks !== old.marks) state.signs |= signsIn(object.marks);
  state.objects[id - MAX_PLAYERS] = object;
  if (old.presence !== "present" || !game.view) return;
  if (patch.counters && Object.keys(patch).length === 1)
    game.view = game.rules.procedures.viewAfterCounters(game, old) ?? null;
  else noteChange(game, aspectsOf(game, old, patch));
}

/** The commonest update, without the cost of a patch. */
export function setTapped(game: Game, id: ObjectId, tapped: boolean): void {
  const object = copyObject(objectOf(game, id));
  object.tapped = tapped;
  game.state.objects[id - MAX_PLAYERS] = object;
  noteChange(game, TAPPED);
}

function writePlayer(game: Game, player: Player, aspects: Aspects): void {
  const players = game.state.players.slice();
  players[player.id] = player;
  game.state.players = players;
  noteChange(game, aspects);
}

export function updatePlayer(
  game: Game,
  id: PlayerId,
  patch: Partial<Pick<Player, "life" | "counters" | "status">>,
): void {
  const old = playerOf(game, id);
  const { life = old.life, counters = old.counters, status = old.status } = patch;
  const player = { id, name: old.name, team: old.team, life, counters, status, marks: old.marks };
  if (counters !== old.counters) game.state.signs |= signOf("playerCounters");
  writePlayer(game, player, status === old.status ? LIFE : BOARD);
}

export function markObject(game: Game, id: ObjectId, marks: Partial<ObjectMarks>): void {
  const object = copyObject(objectOf(game, id));
  object.marks = withFields(object.marks, marks);
  game.state.signs |= signsIn(marks);
  game.state.objects[id - MAX_PLAYERS] = object;
  if (object.presence !== "present") return;
  if (marks.counterTimestamps) noteChange(game, BOARD);
  else if (marks.attack !== undefined || marks.block !== undefined) noteChange(game, COMBAT);
  else noteChange(game, object.zone === "battlefield" ? MARKS : MARKS | aspectOf(object.zone));
}

export function markPlayer(game: Game, id: PlayerId, marks: Partial<PlayerMarks>, aspects: Aspects = MARKS): void {
  const { name, team, life, counters, status, marks: old } = playerOf(game, id);
  game.state.signs |= signsIn(marks);
  writePlayer(game, { id, name, team, life, counters, status, marks: withFields(old, marks) }, aspects);
}

export function markGame(game: Game, marks: Partial<GameMarks>, aspects: Aspects = MARKS): void {
  game.state.marks = withFields(game.state.marks, marks);
  game.state.signs |= signsIn(marks);
  noteChange(game, aspects);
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
  game.state.objects.push(blankObject(id, identity, baseMakeup(game, identity.base), origin ?? id, controller));
  return id;
}

/** How many cards down from the top an object goes: 0 is the top. */
export type Position = number | "bottom";

/** Puts a reserved object into its zone. Nothing triggers. */
export function placeObject(game: Game, id: ObjectId, position: Position = 0): void {
  const { state } = game;
  const object = copyObject(objectOf(game, id));
  const { zone, owner, base, nature, faceDown, makeup } = object;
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
    (nature !== "card" || functionsIn(faceDown ? sortAbilities(base.abilities) : makeup.abilities, zone));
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
    state.zoneTraits[index] = 0;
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
export function reorderLibrary(game: Game, player: PlayerId, order: readonly ObjectId[]): void {
  if (order.length !== objectsIn(game, "library", player).length) throw new Error("A library changed its size.");
  game.state.zones[zoneIndex("library", player)] = order;
  noteChange(game, aspectOf("library"));
}
