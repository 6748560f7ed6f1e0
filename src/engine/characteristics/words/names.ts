import type { Zone } from "../../../ir/terms.ts";
import type { Context } from "../../context.ts";
import type { Game } from "../../game.ts";
import { type Id, isPlayer, type ObjectId, type PlayerId } from "../../state/ids.ts";
import type { GameObject } from "../../state/object.ts";
import { areOpponents } from "../../state/players.ts";
import { objectOf, objectsIn, playerOf } from "../../state/read.ts";
import { characteristicsOf, controllerOf } from "../view.ts";

/** What a scenario's instruction that comes from no card is called. */
export const BARE_EFFECT = "the effect";

/** "the effect of Giant Growth". */
export const effectOf = (source: string): string => (source === BARE_EFFECT ? source : `the effect of ${source}`);

const A_CARD = "a card";

/** 400.2: whether the reader of the explanation may not know which card this is, or was before it moved. */
export function isConcealed(game: Game, id: Id): boolean {
  const reader = game.log?.reader ?? null;
  if (reader === null || isPlayer(id)) return false;
  const { zone, nature, owner, next } = objectOf(game, id);
  const isHeld = (zone === "hand" || zone === "outside") && areOpponents(game, reader, owner);
  if (nature !== "card" || (zone !== "library" && !isHeld)) return false;
  return next === null || objectOf(game, next).faceDown !== null || isConcealed(game, next);
}

/** Words that name hidden cards, which are being shown to one player or to all (701.20). */
export function shownTo<T>(game: Game, player: PlayerId | "all", words: () => T): T {
  const { log } = game;
  const reader = log?.reader ?? null;
  if (!log || (player !== "all" && player !== reader)) return words();
  log.reader = null;
  const result = words();
  log.reader = reader;
  return result;
}

/** In a zone with thousands of objects, only this many of the oldest and of the newest are looked at for a namesake. */
const MOST_COMPARED = 150;

function ends(ids: readonly ObjectId[]): readonly ObjectId[] {
  return ids.length > 2 * MOST_COMPARED ? ids.slice(0, MOST_COMPARED).concat(ids.slice(-MOST_COMPARED)) : ids;
}

/** Whether another player has an object of that name that this one could be taken for. */
function hasNamesake(game: Game, { id, zone, presence }: GameObject, holder: PlayerId, name: string): boolean {
  if (zone === "hand" || zone === "library" || zone === "outside") return false;
  const isNamesake = (other: ObjectId): boolean => {
    const { base, faceDown, lastController, owner, zone: place, origin } = objectOf(game, other);
    if ((place === "battlefield" || place === "stack" ? lastController : owner) === holder) return false;
    return base.name === name && !faceDown && origin !== objectOf(game, id).origin;
  };
  // A permanent that has left may have left together with its namesake.
  const zones: Zone[] = zone === "battlefield" && presence === "gone" ? [zone, "graveyard", "exile"] : [zone];
  return zones.some((each) => ends(objectsIn(game, each)).some(isNamesake));
}

/** What a sentence calls it: "Sol Ring", or in an explained game where another player has one too, "B's Sol Ring". */
export function nameOf(game: Game, id: Id): string {
  const name = plainNameOf(game, id);
  if (!game.log || isPlayer(id)) return name;
  const object = objectOf(game, id);
  if (object.nature === "ability" && object.stack) {
    const { source } = object.stack.frame;
    return nameOf(game, source) + name.slice(plainNameOf(game, source).length);
  }
  const holder = object.zone === "battlefield" || object.zone === "stack" ? controllerOf(game, id) : object.owner;
  return hasNamesake(game, object, holder, name) ? `${nameOf(game, holder)}'s ${name}` : name;
}

/** A player's name, or what an object is called now. */
export function plainNameOf(game: Game, id: Id): string {
  const name = currentName(game, id);
  if (name !== A_CARD) game.log?.noteName(id, { name, origin: isPlayer(id) ? id : objectOf(game, id).origin });
  return name;
}

function currentName(game: Game, id: Id): string {
  if (isPlayer(id)) return playerOf(game, id).name;
  if (isConcealed(game, id)) return A_CARD;
  const object = objectOf(game, id);
  if (object.nature === "ability" && object.stack) {
    const { ability, frame } = object.stack;
    const keyword = ability?.rule?.startsWith("702")
      ? /^[A-Z][a-z -]{2,24}(?=$| [\d{])/.exec(ability.text)?.[0]
      : undefined;
    return `${plainNameOf(game, frame.source)}'s ${keyword ? `${keyword.toLowerCase()} ` : ""}ability`;
  }
  const { name } = characteristicsOf(game, id);
  if (name !== "") return name;
  return object.faceDown
    ? `a face-down ${object.zone === "battlefield" ? "permanent" : object.zone === "stack" ? "spell" : "card"}`
    : "a nameless object";
}

/** "B's Grizzly Bears". */
export function fullNameOf(game: Game, id: Id): string {
  if (isPlayer(id) || objectOf(game, id).nature === "ability") return nameOf(game, id);
  return `${nameOf(game, controllerOf(game, id))}'s ${plainNameOf(game, id).replace(/^a /, "")}`;
}

export function listed(words: readonly string[], conjunction = "and"): string {
  if (words.length <= 1) return words[0] ?? "nothing";
  return `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

/** "Forest, Island and 3 × Mountain". */
export function namesOf(game: Game, ids: readonly Id[]): string {
  const counts = new Map<string, number>();
  for (const name of ids.map((id) => nameOf(game, id))) counts.set(name, (counts.get(name) ?? 0) + 1);
  const several = (name: string, count: number): string =>
    name.startsWith("a ") ? `${count} ${name.slice(2)}s` : `${count} × ${name}`;
  return listed([...counts].map(([name, count]) => (count > 1 ? several(name, count) : name)));
}

/** "1 card", "2 cards". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Where an effect comes from: `Glorious Anthem ("Creatures you control get +1/+1.")`. */
export function sourceOf(ctx: Context): string {
  const name = nameOf(ctx.game, ctx.source);
  return ctx.ability && name !== A_CARD ? `${name} (“${ctx.ability.text.replaceAll("\n", " ")}”)` : name;
}
