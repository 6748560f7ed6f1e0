/** Applying one effect in one layer. */

import type { Characteristics } from "../../../ir/card.ts";
import type { Modification, ModificationKinds } from "../../../ir/static.ts";
import type { NewSubtype } from "../../../ir/subtypes.ts";
import { memoized } from "../../../text/memoized.ts";
import type { Context } from "../../context.ts";
import { NOTHING_MOVED } from "../../context.ts";
import type { Game } from "../../game.ts";
import { LimitReached } from "../../illegal.ts";
import type { ObjectId } from "../../state/ids.ts";
import { isObject } from "../../state/ids.ts";
import { objectOf, objectsIn } from "../../state/read.ts";
import { intrinsicAbilities, withIntrinsicAbilities } from "../../state/sorted-abilities.ts";
import { abilitiesOf } from "../abilities.ts";
import { amountOf, holds } from "../evaluate/amount.ts";
import { everythingThatFits, includes } from "../evaluate/fits.ts";
import { selectObjects, selectPlayers } from "../evaluate/select.ts";
import type { Reads } from "../reads.ts";
import { mayNotice, mayRead, readsOf } from "../reads.ts";
import type { Appearances } from "../view.ts";
import { characteristicsIn, characteristicsOf, controllerOf } from "../view.ts";
import type { Layer, LayerEffect } from "./layer-effects.ts";
import { LAYERS } from "./layer-effects.ts";
import { boosted } from "./power.ts";

type Boost = readonly [power: number, toughness: number];

/** One run through the layers. */
export interface Pass {
  readonly game: Game;
  readonly appearances: Appearances;
  /** An object that is treated as if it had entered already (614.12). */
  readonly arriving: ObjectId | undefined;
  readonly work: { left: number };
  /** The amounts of each boost that `isSharedCount`, by its controller. */
  boosts: Map<Modification, (Boost | undefined)[]> | null;
}

/** For one pass, its trials of dependency included. To test an object is one step, and to change it three. */
const MOST_WORK = 3_000_000;

/** The layers could not be applied within the limit, so there is no position to show. */
export class TooManyEffects extends LimitReached {}

export function newPass(game: Game, appearances: Appearances, arriving?: ObjectId): Pass {
  return { game, appearances, arriving, work: { left: MOST_WORK }, boosts: null };
}

export function spend({ game, work }: Pass, objects: number): void {
  work.left -= objects;
  if (work.left >= 0) return;
  game.view = null;
  throw new TooManyEffects(`Applying the continuous effects takes more than the limit of ${MOST_WORK} steps.`);
}

const NO_CHANGES: readonly Modification[] = [];

export function changesIn(effect: LayerEffect, layer: Layer): readonly Modification[] {
  return effect.byLayer.changes[LAYERS.indexOf(layer)] ?? NO_CHANGES;
}

/** Whether its object still has the static ability, and the ability's condition holds. */
export function stillExists({ ctx, ability }: LayerEffect): boolean {
  if (!ability) return true;
  return (
    abilitiesOf(ctx.game, ctx.source).static.includes(ability) && (!ability.condition || holds(ctx, ability.condition))
  );
}

/** The objects that an effect would apply to at this point. */
export function objectsOf(pass: Pass, effect: LayerEffect): readonly ObjectId[] {
  const { game, arriving } = pass;
  const { ctx, ability, node } = effect;
  if (ability) ctx.controller = ctx.actor = controllerOf(game, ctx.source);
  if (effect.affected) return effect.affected;
  if (!stillExists(effect)) return [];
  spend(
    pass,
    node.affected.kind === "self" || node.affected.kind === "attached" ? 1 : objectsIn(game, "battlefield").length,
  );
  const ids =
    node.affected.kind === "each" && ctx.moved === NOTHING_MOVED
      ? everythingThatFits(ctx, node.affected.filter).filter(isObject)
      : selectObjects(ctx, node.affected);
  return arriving !== undefined && includes(ctx, node.affected, arriving) ? [...ids, arriving] : ids;
}

export function applyChange<K extends keyof ModificationKinds>(
  ctx: Context,
  change: Modification<K>,
  old: Characteristics,
  id: ObjectId,
): Characteristics {
  return ctx.game.rules.modifications[change.kind].apply(ctx, change, old, id);
}

interface Changed {
  readonly applied: Characteristics;
  /** With the abilities that its new types bring. */
  readonly result: Characteristics;
}

/** Whether what it makes of an object depends on nothing but what the object was. */
export function isConstant(game: Game, change: Modification | readonly Modification[]): boolean {
  return readsOf(game, change).inputs.size === 0;
}

/** Giving the same object from view to view also keeps all that is cached about it. */
const outcomesWith = memoized((_subtypes: readonly NewSubtype[]) =>
  memoized((_change: Modification) => new WeakMap<Characteristics, Changed>()),
);
const NO_NEW_SUBTYPES: readonly NewSubtype[] = [];

/** "Every creature type" differs in a game whose cards bring new ones, so such a game shares nothing with the others. */
function outcomesOf({ newSubtypes }: Game, change: Modification): WeakMap<Characteristics, Changed> {
  return outcomesWith(newSubtypes.length > 0 ? newSubtypes : NO_NEW_SUBTYPES)(change);
}

function outcomeOfChange(
  ctx: Context,
  change: Modification,
  layer: Layer,
  old: Characteristics,
  id: ObjectId,
): Changed {
  const applied = applyChange(ctx, change, old, id);
  return {
    applied,
    result: layer === "1" || layer === "3" || layer === "4" ? withTypesAbilities(ctx.game, old, applied) : applied,
  };
}

/** Whether its amounts are the same for each object, and nothing that it does to one affects the next. */
function isUniform(reads: Reads): boolean {
  return !mayRead(reads, "candidate") && !mayNotice(reads, "power and toughness");
}

/** Whether a uniform boost counts objects, in a way that is the same for all of one player's sources. */
function isSharedCount(reads: Reads): boolean {
  return reads.filters.length > 0 && !mayRead(reads, "source");
}

/** Hundreds of tokens that each count the board count it once between them. */
function amountsOf(pass: Pass, ctx: Context, change: Modification<"boost">): Boost {
  const amounts = (): Boost => [amountOf(ctx, change.power), amountOf(ctx, change.toughness)];
  if (!isSharedCount(readsOf(pass.game, change))) return amounts();
  pass.boosts ??= new Map();
  const byPlayer = pass.boosts.get(change) ?? [];
  const boost = byPlayer[ctx.controller] ?? amounts();
  byPlayer[ctx.controller] = boost;
  pass.boosts.set(change, byPlayer);
  return boost;
}

/** By far the commonest change, so its amounts are worked out once where they can be. */
function applyBoost(pass: Pass, ctx: Context, change: Modification<"boost">, ids: readonly ObjectId[]): void {
  const { game, appearances } = pass;
  const [power, toughness] = amountsOf(pass, ctx, change);
  for (const id of ids)
    appearances.changed.set(id, boosted(characteristicsIn(appearances, objectOf(game, id)), power, toughness));
}

export function applyEffect(pass: Pass, effect: LayerEffect, layer: Layer, ids: readonly ObjectId[]): void {
  const { game, appearances } = pass;
  const { ctx, timestamp } = effect;
  const changes = changesIn(effect, layer);
  spend(pass, 3 * ids.length);
  const only = changes.length === 1 ? changes[0] : undefined;
  if (only?.kind === "boost" && game.usesCaches && isUniform(readsOf(game, only))) {
    applyBoost(pass, ctx, only, ids);
    return;
  }
  const known = changes.map((change) =>
    game.usesCaches && !layer.startsWith("7") && isConstant(game, change) ? outcomesOf(game, change) : undefined,
  );
  for (const id of ids) {
    ctx.candidate = id;
    let at = 0;
    for (const change of changes) {
      const outcomes = known[at++];
      if (change.kind === "control") {
        // 800.4b: a player who has left is not selected, and so gains nothing.
        const [player] = selectPlayers(ctx, change.player);
        if (player !== undefined) appearances.controllers.set(id, player);
        continue;
      }
      const old = characteristicsOf(game, id);
      let outcome = outcomes?.get(old);
      if (!outcome) {
        outcome = outcomeOfChange(ctx, change, layer, old, id);
        outcomes?.set(old, outcome);
      }
      const { applied, result } = outcome;
      if (layer === "1") appearances.copiable.set(id, applied);
      if (layer === "6" && result.abilities.length > old.abilities.length) {
        const gained = result.abilities.slice(old.abilities.length);
        const grants = gained.map((ability) => ({ ability, grantor: ctx.source, timestamp }));
        appearances.grants.set(id, [...(appearances.grants.get(id) ?? []), ...grants]);
      }
      appearances.changed.set(id, result);
    }
  }
  ctx.candidate = null;
}

/** 305.6, 305.7: the abilities that come with types come and go with them. */
function withTypesAbilities(game: Game, old: Characteristics, result: Characteristics): Characteristics {
  const kept = intrinsicAbilities(game, result);
  const lost = intrinsicAbilities(game, old).filter((ability) => !kept.includes(ability));
  const abilities = lost.length > 0 ? result.abilities.filter((each) => !lost.includes(each)) : result.abilities;
  return withIntrinsicAbilities(game, { ...result, abilities });
}
