import type { Measure } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import { kindsIn } from "../../../ir/node.ts";
import type { Selector, SelectorKinds } from "../../../ir/selector.ts";
import { unbound } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import type { Context } from "../../context.ts";
import { NOTHING_MOVED } from "../../context.ts";
import type { Game } from "../../game.ts";
import { type Id, isObject, isPlayer, type ObjectId, type PlayerId } from "../../state/ids.ts";
import { apnapOrder } from "../../state/players.ts";
import { exists, isIn, objectOf } from "../../state/read.ts";

declare module "../../state/object.ts" {
  interface ObjectMarks {
    /** 400.7k: whatever follows a card to this object finds that later one. */
    foundAs: ObjectId;
  }
}

/** The ids that a selector names, before any zone change is followed. */
export function named<K extends keyof SelectorKinds>(ctx: Context, selector: Selector<K>): readonly Id[] {
  return ctx.game.rules.selectors[selector.kind].select(ctx, selector);
}

/** What an object has become through the zone changes that this ability can follow (400.7). */
export function follow(ctx: Context, id: Id): Id {
  const next = ctx.moved === NOTHING_MOVED ? undefined : ctx.moved[id];
  return next === undefined ? id : follow(ctx, objectOf(ctx.game, next).marks.foundAs ?? next);
}

/** 608.2h: a permanent or spell that has left is asked about as it last was, unless it is a permanent now. */
export function objectToAskAbout(ctx: Context, id: Id): Id {
  const latest = follow(ctx, id);
  if (latest === id) return id;
  const { zone } = objectOf(ctx.game, id);
  const left = (zone === "battlefield" || zone === "stack") && objectOf(ctx.game, latest).zone !== "battlefield";
  return left ? id : latest;
}

/** 730.3c: the object, and the others that a merged permanent became as it became this one. */
export const withOtherComponents = (game: Game, id: ObjectId): readonly ObjectId[] => [
  id,
  ...(objectOf(game, id).marks.otherComponents ?? []),
];

/** What a selector stands for, to be acted on: only what still exists. It may ask a player to choose. */
export function select(ctx: Context, selector: Selector): Id[] {
  const ids: Id[] = [];
  for (const id of named(ctx, selector)) {
    const latest = follow(ctx, id);
    if (exists(ctx.game, latest)) ids.push(latest);
    else if (ctx.game.log) ctx.game.rules.procedures.explainLostObject(ctx, latest);
    // 730.3c: a merged permanent is followed to all its cards.
    const otherComponents = latest === id ? undefined : objectOf(ctx.game, latest).marks.otherComponents;
    if (otherComponents)
      ids.push(
        ...otherComponents
          .map((component) => follow(ctx, component))
          .filter((component) => exists(ctx.game, component)),
      );
  }
  return ids;
}

export function selectObjects(ctx: Context, selector: Selector): ObjectId[] {
  return select(ctx, selector).filter(isObject);
}

export function selectIn(ctx: Context, selector: Selector, zone: Zone): ObjectId[] {
  return select(ctx, selector).filter((id) => isIn(ctx.game, id, zone));
}

export function selectPermanents(ctx: Context, selector: Selector): ObjectId[] {
  return selectIn(ctx, selector, "battlefield");
}

/** In APNAP order (101.4). */
export function selectPlayers(ctx: Context, selector: Selector): PlayerId[] {
  const players = select(ctx, selector).filter(isPlayer);
  return players.length > 1 ? apnapOrder(ctx.game).filter((player) => players.includes(player)) : players;
}

/** What a selector stands for, to be asked about: last known information serves for what is gone. */
export function inspect(ctx: Context, selector: Selector): Id[] {
  const ids = named(ctx, selector);
  return ctx.moved === NOTHING_MOVED ? ids.slice() : ids.map((id) => objectToAskAbout(ctx, id));
}

/** 608.2h: a card that the ability took out of a graveyard has the size that it had there, unless it is a permanent now. */
function asLastInGraveyard(ctx: Context, id: Id): Id {
  if (!isObject(id) || objectOf(ctx.game, id).zone === "battlefield") return id;
  const taken = Object.keys(ctx.moved).map(Number);
  return taken.findLast((was) => objectOf(ctx.game, was).zone === "graveyard" && follow(ctx, was) === id) ?? id;
}

/** The objects to read a power or toughness from. A description, unlike a pronoun, finds cards as they are now. */
export function objectsToMeasure(ctx: Context, of: Selector, what: Measure | Filter): Id[] {
  const ids = inspect(ctx, of);
  if (ctx.moved === NOTHING_MOVED) return ids;
  const kinds = kindsIn(what);
  const asksForSize = (kinds.has("power") || kinds.has("toughness")) && !kinds.has("in") && !kinds.has("is");
  return asksForSize && unbound(of).kind !== "each" ? ids.map((id) => asLastInGraveyard(ctx, id)) : ids;
}
