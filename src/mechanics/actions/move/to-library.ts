import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { eventsAtOnceWith } from "../../../engine/characteristics/evaluate/history.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { askOrder, askWord } from "../../../engine/decisions/ask.ts";
import { shuffledCards } from "../../../engine/decisions/chance.ts";
import type { Move } from "../../../engine/events/move.ts";
import { placeInLibrary } from "../../../engine/events/move-text.ts";
import type { Game } from "../../../engine/game.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import { type Position, reorderLibrary } from "../../../engine/state/write.ts";
import type { Destination } from "./ir.ts";
import { movesIn } from "./moving.ts";

/** Moves cards within their library, one after another. That is no zone change, so they stay the same objects. */
export function rearrange(game: Game, owner: PlayerId, ids: readonly ObjectId[], position: Position): void {
  const library = objectsIn(game, "library", owner).filter((id) => !ids.includes(id));
  for (const id of ids) library.splice(position === "bottom" ? 0 : Math.max(0, library.length - position), 0, id);
  reorderLibrary(game, owner, library);
}

/** 401.4: the order in which cards are put in one place of a library. Left alone, they lie as they did. */
export function chooseOrder(
  game: Game,
  player: PlayerId,
  ids: readonly ObjectId[],
  position: Position,
): readonly ObjectId[] {
  const [first] = ids;
  if (first === undefined || ids.length === 1) return ids;
  const { owner } = objectOf(game, first);
  const library = objectsIn(game, "library", owner);
  const sign = position === "bottom" ? -1 : 1;
  const assumed = ids.toSorted((a, b) => sign * (library.indexOf(a) - library.indexOf(b)));
  if (new Set(ids.map((id) => objectOf(game, id).base.name)).size === 1) return assumed;
  return askOrder(game, {
    player,
    about: () => `the order in which to put cards ${placeInLibrary(game, owner, position)}`,
    candidates: assumed,

    rule: "401.4",
  });
}

export function positionFor(ctx: Context, { position = 0 }: Destination, id: ObjectId): Position {
  if (position === "bottom") return position;
  if (position === "shuffled") return 0;
  if (position !== "top or bottom" && position !== "second or bottom") return quantity(ctx, position);
  const about = (): string => `where in the library to put ${nameOf(ctx.game, id)}`;
  if (askWord(ctx.game, ctx.actor, about, ["top", "bottom"]) === "bottom") return "bottom";
  return position === "top or bottom" ? 0 : 1;
}

/** Puts those that are in their library already in place, and says in what order and where the others are to go. */
export function intoLibraries(
  ctx: Context,
  ids: readonly ObjectId[],
  node: Destination,
): (readonly [ObjectId, Position])[] {
  const { game } = ctx;
  const groups = new Map<string, { owner: PlayerId; position: Position; ids: ObjectId[] }>();
  for (const id of ids) {
    const { owner } = objectOf(game, id);
    const position = positionFor(ctx, node, id);
    const group = groups.get(`${owner} ${position}`) ?? { owner, position, ids: [] };
    groups.set(`${owner} ${position}`, { ...group, ids: [...group.ids, id] });
  }
  return [...groups.values()].flatMap(({ owner, position, ids: cards }) => {
    const isRandom = node.order === "random" || node.position === "shuffled";
    const ordered = isRandom
      ? shuffledCards(game, cards)
      : chooseOrder(game, node.order === "any" ? ctx.actor : owner, cards, position);
    const inside = ordered.filter((id) => objectOf(game, id).zone === "library");
    if (inside.length > 0 && node.position !== "shuffled") {
      rearrange(game, owner, inside, position);
      game.log?.say(
        `${nameOf(game, ctx.actor)} puts ${namesOf(game, inside)} ${placeInLibrary(game, owner, position)}${isRandom && inside.length > 1 ? " in a random order" : ""}.`,
        inside.length > 1 && !isRandom ? "401.4" : undefined,
      );
    }
    return ordered.filter((id) => !inside.includes(id)).map((id) => [id, position] as const);
  });
}

/**
 * 401.4, for cards that separate instructions have just put in one place of a library at the same time. The last of those
 * instructions has the owner order them all.
 */
export function orderWithOthers(game: Game, own: readonly Move[]): void {
  for (const move of own) {
    const { owner } = objectOf(game, move.arriving);
    const together = movesIn(game, eventsAtOnceWith(game, move)).filter(
      ({ to, position, arriving }) =>
        to === "library" && position === move.position && objectOf(game, arriving).owner === owner,
    );
    if (together.at(-1) !== move || together.every((each) => own.includes(each))) continue;
    const cards = together.map(({ arriving }) => arriving).filter((id) => objectOf(game, id).nature === "card");
    rearrange(game, owner, chooseOrder(game, owner, cards, move.position), move.position);
  }
}
