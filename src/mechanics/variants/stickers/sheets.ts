/** Which stickers a player has, and which are on an object. */

import { ownIn } from "../../../engine/characteristics/own-effects.ts";
import { contextFor } from "../../../engine/context.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import { expire, lasting } from "../../../engine/events/durations.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Move } from "../../../engine/events/move.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Id, ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { exists, marksOf, objectOf, objectsIn } from "../../../engine/state/read.ts";
import { markGame, markObject, nextTimestamp, updateState } from "../../../engine/state/write.ts";
import type { Ability } from "../../../ir/ability.ts";
import type { CompiledCard } from "../../../ir/card.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Modification, Static } from "../../../ir/static.ts";
import type { Zone } from "../../../ir/terms.ts";
import type { StickerSort } from "./ir.ts";

/** 123.1. No two are the same sticker, whatever is on them (123.3a). */
export interface Sticker {
  readonly sort: StickerSort;
  /** What a player calls it: its word, its text, its numbers, or "art". */
  readonly label: string;
  readonly tickets: number;
  readonly does?: Static<"sticker">["does"];
}

export interface Placed {
  readonly sticker: Sticker;
  /** For a name sticker, how many words come before it (123.6c). */
  readonly position: number;
  /** When it was put on, which keeps the order of those that two cards bring together (123.5a). */
  readonly since?: number;
}

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    /** 123.2c */
    stickersOf: Readonly<Record<PlayerId, readonly Sticker[]>>;
  }
}
declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** In timestamp order. */
    stickers: readonly Placed[];
  }
}

export const PUBLIC_ZONES: readonly Zone[] = ["battlefield", "stack", "graveyard", "exile", "command"];
const ART_ON_A_SHEET = 3;

/** A sheet is called by its three name stickers, of which the second is all but the first and last words. */
function stickersOn({ name, whole }: CompiledCard): Sticker[] {
  const words = name.split(" ");
  const names =
    words.length > 3 ? [words.slice(0, 1), words.slice(1, -1), words.slice(-1)].map((some) => some.join(" ")) : words;
  const priced = ownIn(whole.abilities, "sticker").map(
    ({ node: { tickets, does } }): Sticker =>
      does.kind === "stickerSize"
        ? { sort: "power and toughness", label: `${does.power}/${does.toughness}`, tickets, does }
        : { sort: "ability", label: [...new Set(does.abilities.map(({ text }) => text))].join(", "), tickets, does },
  );
  return [
    ...names.map((label): Sticker => ({ sort: "name", label, tickets: 0 })),
    ...Array.from({ length: ART_ON_A_SHEET }, (): Sticker => ({ sort: "art", label: "art", tickets: 0 })),
    ...priced,
  ];
}

export function giveSheets(game: Game, player: PlayerId, sheets: readonly CompiledCard[]): void {
  markGame(game, { stickersOf: { ...game.state.marks.stickersOf, [player]: flatMap(sheets, stickersOn) } });
}

export const stickersOf = (game: Game, player: PlayerId): readonly Sticker[] =>
  game.state.marks.stickersOf?.[player] ?? [];
export const placedOn = (game: Game, id: Id): readonly Placed[] => marksOf(game, id).stickers ?? [];

/** 123.3: those that are on none of the player's objects. */
export function unusedStickers(game: Game, player: PlayerId): Sticker[] {
  const all = stickersOf(game, player);
  const objects = all.length > 0 ? flatMap(PUBLIC_ZONES, (zone) => objectsIn(game, zone, player)) : [];
  const used = flatMap(objects, (id) => placedOn(game, id).map(({ sticker }) => sticker));
  return all.filter((sticker) => !used.includes(sticker));
}

/** What the effects of stickers are said to come from. */
const OF_A_STICKER: Ability = { kind: "static", text: "A sticker", rule: "123.1", effects: [] };

/** Puts it on the object with a new timestamp (613.7k). Nothing triggers. */
export function stick(game: Game, id: ObjectId, placed: Placed): void {
  const { sticker, position } = placed;
  markObject(game, id, { stickers: [...placedOn(game, id), { since: nextTimestamp(game), ...placed }] });
  const change: Modification | undefined =
    sticker.sort === "name" ? { kind: "stickerWord", word: sticker.label, position } : sticker.does;
  if (!change) return;
  const begun = lasting(contextFor(game, id, objectOf(game, id).owner, OF_A_STICKER), INDEFINITELY);
  updateState(game, {
    effects: [
      ...game.state.effects,
      { ...begun, node: { kind: "modify", affected: SELF, changes: [change] }, affected: [id] },
    ],
  });
}

function endEffectsOn(game: Game, id: ObjectId): void {
  expire(game, ({ frame }) => frame.source === id && frame.ability === OF_A_STICKER);
}

/** 123.5a: the objects whose stickers come with a move, which are two for a permanent that enters melded. */
function bearersIn(game: Game, { object, arriving }: Move): ObjectId[] {
  const isMelded = objectOf(game, arriving).marks.components !== undefined;
  const others = isMelded ? game.state.objects.filter(({ id, next }) => next === arriving && id !== object) : [];
  return [object, ...others.map(({ id }) => id)].filter((id) => placedOn(game, id).length > 0);
}

function stickAll(game: Game, from: readonly ObjectId[], to: ObjectId): void {
  const all = flatMap(from, (id) => placedOn(game, id)).sort((a, b) => (a.since ?? 0) - (b.since ?? 0));
  for (const placed of all) stick(game, to, placed);
}

/** 614.12: what a permanent would be includes its stickers. */
export function foreseeStickers(game: Game, move: Move): void {
  if (game.state.marks.stickersOf && placedOn(game, move.arriving).length === 0)
    stickAll(game, bearersIn(game, move), move.arriving);
}

/** 123.5, 123.5c. They are put on anew, since their timestamps come after the new object's (613.7k). */
export function carryStickers(game: Game, move: Move): void {
  const { arriving, to } = move;
  const bearers = move.from === null ? [] : bearersIn(game, move);
  if (bearers.length === 0) return;
  for (const id of [...bearers, arriving]) endEffectsOn(game, id);
  if (!PUBLIC_ZONES.includes(to) || !exists(game, arriving)) return;
  markObject(game, arriving, { stickers: [] });
  const { owner, marks } = objectOf(game, arriving);
  const about = (): string => "which card keeps the stickers";
  const keeper = marks.otherComponents && askOne(game, owner, about, [arriving, ...marks.otherComponents]);
  stickAll(game, bearers, keeper ?? arriving);
}

/** 123.5b */
export function mergeStickers(game: Game, { spell, host }: GameEvent<"merge">): void {
  endEffectsOn(game, spell);
  stickAll(game, [spell], host);
}

/** For a set-up: puts on the first of its owner's unused stickers whose label starts so. False if there is none. */
export function stickEarlier(game: Game, id: ObjectId, label: string): boolean {
  const fitting = unusedStickers(game, objectOf(game, id).owner).filter((each) =>
    each.label.toLowerCase().startsWith(label.toLowerCase()),
  );
  const sticker = fitting.find((each) => each.label.length === label.length) ?? fitting[0];
  if (sticker) stick(game, id, { sticker, position: 0 });
  return sticker !== undefined;
}
