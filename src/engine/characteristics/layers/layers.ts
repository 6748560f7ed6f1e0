import type { Characteristics } from "../../../ir/card.ts";
import type { Modification } from "../../../ir/static.ts";
import type { Game } from "../../game.ts";
import { flatMap } from "../../lists.ts";
import type { View } from "../../state/cached-view.ts";
import { newView } from "../../state/cached-view.ts";
import type { ObjectId, PlayerId } from "../../state/ids.ts";
import { NO_COUNTERS } from "../../state/object.ts";
import { BOARD } from "../../state/parts.ts";
import { objectOf, objectsIn } from "../../state/read.ts";
import { readsOf, readsOfAbility } from "../reads.ts";
import { abilitySources } from "../static-abilities.ts";
import { type Appearances, characteristicsOf, controllerOf, noAppearances, unchanged } from "../view.ts";
import { applyEffect, changesIn, newPass, objectsOf, spend, stillExists } from "./apply.ts";
import { dependentsOf, firstIndependent } from "./dependency.ts";
import type { Layer } from "./layer-effects.ts";
import {
  counterLayerEffects,
  LAYERS,
  type LayerEffect,
  ownLayerEffects,
  resolvedLayerEffects,
} from "./layer-effects.ts";

/** One effect applied to one object, for someone who asks why it is what it is. */
export interface LayerStep {
  readonly layer: Layer;
  readonly effect: LayerEffect;
  readonly object: ObjectId;
  readonly changes: readonly Modification[];
  readonly result: Characteristics;
  readonly controller: PlayerId;
  /** The effects that it depends on, and so came after (613.8b). */
  readonly dependedOn: readonly LayerEffect[];
}

/** A static ability's effect, as its turn came in a layer. */
export interface Application {
  readonly layer: Layer;
  readonly effect: LayerEffect;
  /** It still had its ability then, and its condition held. */
  readonly isAtWork: boolean;
}

/** 613.7 */
function byDefiningThenTimestamp(a: LayerEffect, b: LayerEffect): number {
  return a.byLayer.rank - b.byLayer.rank || a.timestamp - b.timestamp;
}

/** Puts it in its place among those that wait, if it has a part in that layer. */
function enqueue(waiting: LayerEffect[], effect: LayerEffect, bit: number): void {
  if ((effect.byLayer.layers & bit) === 0) return;
  let at = waiting.push(effect) - 1;
  for (
    let before = waiting.at(-2);
    before && byDefiningThenTimestamp(before, effect) > 0;
    before = at > 0 ? waiting[at - 1] : undefined
  )
    waiting[at--] = before;
  waiting[at] = effect;
}

/** The effects that there are before any applies. The game's view must be one in which nothing is changed. */
export function layerEffects(game: Game, arriving?: ObjectId): LayerEffect[] {
  const effects = resolvedLayerEffects(game);
  const sources = abilitySources(game);
  if (arriving !== undefined) sources.push(arriving);
  for (const id of sources) {
    const object = objectOf(game, id);
    if (object.baseline.abilities.modifies) for (const effect of ownLayerEffects(game, id)) effects.push(effect);
    if (object.counters !== NO_COUNTERS) for (const effect of counterLayerEffects(game, object)) effects.push(effect);
  }
  return effects;
}

/** With fewer permanents and effects, it is quicker to go through the layers again than to amend the view. */
const LARGE_BOARD = 48;

/**
 * Works out what every object is (613), into `appearances`, which must be the view's. It adds the effects that arise. On a
 * large board it returns the order of the static abilities' effects, unless that could depend on which objects there are.
 */
export function applyLayers(
  game: Game,
  effects: LayerEffect[],
  appearances: Appearances,
  arriving?: ObjectId,
  trace?: LayerStep[],
): readonly Application[] | null {
  let order: Application[] | null =
    game.usesCaches && Math.max(objectsIn(game, "battlefield").length, effects.length) >= LARGE_BOARD ? [] : null;
  if (effects.length === 0) return order;
  const pass = newPass(game, appearances, arriving);

  let layers = 0;
  for (const { byLayer } of effects) layers |= byLayer.layers;
  let bit = 1;
  for (const layer of LAYERS) {
    bit <<= 1;
    if ((layers & bit) === 0) continue;
    const waiting: LayerEffect[] = [];
    for (const effect of effects) enqueue(waiting, effect, bit);
    const waited = trace && new Map<LayerEffect, LayerEffect[]>();
    while (waiting.length > 0) {
      const { left } = pass.work;
      const at = waiting.length > 1 ? firstIndependent(pass, layer, waiting) : 0;
      // Work was done only if one effect was tried before another (613.8).
      if (pass.work.left < left) order = null;
      const effect = at === 0 ? waiting.shift() : waiting.splice(at, 1)[0];
      if (!effect) break;
      if (waited)
        for (const other of dependentsOf(pass, layer, effect, waiting, at))
          waited.set(other, [...(waited.get(other) ?? []), effect]);
      const ids = objectsOf(pass, effect);
      if (effect.ability) order?.push({ layer, effect, isAtWork: stillExists(effect) });
      if (ids.length === 0) continue;
      effect.affected = ids;
      applyEffect(pass, effect, layer, ids);
      trace?.push(...ids.map((id) => layerStep(game, layer, effect, id, waited?.get(effect) ?? [])));
      if (layer !== "1" && layer !== "3" && !(layer === "6" && effect.byLayer.mayGiveEffects)) continue;
      // A copied, reworded or granted static ability starts to work from here on.
      const own = flatMap(ids, (id) => ownLayerEffects(game, id));
      spend(pass, (own.length * effects.length) / 16);
      const fresh = own.filter(
        (each) => !effects.some((other) => other.ability === each.ability && other.key === each.key),
      );
      for (const each of fresh) {
        effects.push(each);
        layers |= each.byLayer.layers;
        enqueue(waiting, each, bit);
      }
    }
  }
  return order;
}

function layerStep(
  game: Game,
  layer: Layer,
  effect: LayerEffect,
  object: ObjectId,
  dependedOn: LayerEffect[],
): LayerStep {
  const changes = changesIn(effect, layer);
  const result = characteristicsOf(game, object);
  return { layer, effect, object, changes, result, controller: controllerOf(game, object), dependedOn };
}

export function buildView(game: Game): View {
  // The view is in place while it is built, so each layer reads the results of those before it.
  const view = newView(unchanged(game));
  game.view = view;
  const effects = layerEffects(game);
  if (effects.length > 0) view.appearances = noAppearances(game);
  view.order = applyLayers(game, effects, view.appearances);
  view.effects = effects;
  view.reads = BOARD;
  // The objects of a resolved effect are fixed (611.2c).
  for (const { ability, node } of effects)
    view.reads |= (ability ? readsOfAbility(game, ability) : readsOf(game, node.changes)).parts;
  view.isPresent = true;
  return view;
}
