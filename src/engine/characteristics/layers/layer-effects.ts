import type { StaticAbility } from "../../../ir/ability.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Modification, ModificationKinds, Static } from "../../../ir/static.ts";
import { boostOfCounter } from "../../../ir/terms.ts";
import { type Context, contextFor, contextOf } from "../../context.ts";
import type { Game } from "../../game.ts";
import { flat, flatMap } from "../../lists.ts";
import type { ObjectId } from "../../state/ids.ts";
import type { GameObject } from "../../state/object.ts";
import { hasBegun } from "../../state/players.ts";
import { objectOf } from "../../state/read.ts";
import { modifies, sortAbilities } from "../../state/sorted-abilities.ts";
import type { ContinuousEffect } from "../../state/state.ts";
import { abilitiesOf } from "../abilities.ts";
import type { Characteristic } from "../reads.ts";
import { declaredFor } from "../reads.ts";
import { isAtWork, staticEffectsOf } from "../static-abilities.ts";

/** 613.1, 613.2, 613.4 */
export const LAYERS = ["1", "2", "3", "4", "5", "6", "7a", "7b", "7c", "7d"] as const;

export type Layer = (typeof LAYERS)[number];

export const bitOf = (layer: Layer): number => 2 << LAYERS.indexOf(layer);

interface ByLayer {
  /** In the order of `LAYERS`. */
  readonly changes: readonly (readonly Modification[])[];
  /** The `bitOf` each layer in which there are any. */
  readonly layers: number;
  /** The characteristics that `changes` can change, layer by layer. */
  readonly changed: readonly (readonly Characteristic[])[];
  /** Characteristic-defining abilities come first (613.3), and "can't have" has the last word (113.11). */
  readonly rank: number;
  /** Whether an object that it changes in layer 6 may come to have a static ability that changes objects. */
  readonly mayGiveEffects: boolean;
}

/** A continuous effect that changes characteristics or control, on its way through the layers. */
export interface LayerEffect {
  readonly node: Static<"modify">;
  readonly byLayer: ByLayer;
  readonly ctx: Context;
  /** The static ability that generates it, if one does. */
  readonly ability: StaticAbility | null;
  readonly timestamp: number;
  readonly key: string;
  /** Its objects, once they are fixed (611.2c, 613.6). */
  affected: readonly ObjectId[] | null;
}

function changedBy<K extends keyof ModificationKinds>(game: Game, change: Modification<K>): readonly Characteristic[] {
  return declaredFor(game, game.rules.modifications[change.kind].changes, change);
}

function sortedByLayer(game: Game, changes: readonly Modification[], defining: boolean): ByLayer {
  const byLayer: { [L in Layer]?: Modification[] } = {};
  let layers = 0;
  for (const change of changes) {
    const own = game.rules.modifications[change.kind].layer;
    const layer = own === "7b" && defining ? "7a" : own;
    const others = byLayer[layer] ?? [];
    byLayer[layer] = change.kind === "loseAllAbilities" ? [change, ...others] : [...others, change];
    layers |= bitOf(layer);
  }
  const rank = defining ? 0 : changes.some(({ kind }) => kind === "cantHaveKeyword") ? 2 : 1;
  const mayGiveEffects =
    byLayer["6"]?.some((change) => change.kind !== "gainAbilities" || sortAbilities(change.abilities).modifies) ??
    false;
  const lists = LAYERS.map((layer) => byLayer[layer] ?? []);
  const changed = lists.map((list) => flatMap(list, (change) => changedBy(game, change)));
  return { changes: lists, changed, layers, rank, mayGiveEffects };
}

const sorted = { defining: new WeakMap<Static<"modify">, ByLayer>(), other: new WeakMap<Static<"modify">, ByLayer>() };

function byLayerOf(game: Game, node: Static<"modify">, ability: StaticAbility | null): ByLayer {
  const known = ability?.defining ? sorted.defining : sorted.other;
  let byLayer = known.get(node);
  if (!byLayer) {
    byLayer = sortedByLayer(game, node.changes, ability?.defining ?? false);
    known.set(node, byLayer);
  }
  return byLayer;
}

/** The effects of the static abilities that an object has at this point in the layers. */
export function ownLayerEffects(game: Game, id: ObjectId): LayerEffect[] {
  const effects: LayerEffect[] = [];
  if (!abilitiesOf(game, id).modifies) return effects;
  const wanted = (ability: StaticAbility): boolean => modifies(ability) && isAtWork(game, id, ability);
  for (const { node, ctx, timestamp, key } of staticEffectsOf(game, id, wanted)) {
    const { ability } = ctx;
    if (node.kind === "modify" && ability?.kind === "static")
      effects.push({ node, byLayer: byLayerOf(game, node, ability), ctx, ability, timestamp, key, affected: null });
  }
  return effects;
}

export function resolvedLayerEffects(
  game: Game,
  resolved: readonly ContinuousEffect[] = game.state.effects,
): LayerEffect[] {
  if (resolved.length === 0) return [];
  return flatMap(resolved, (effect) => {
    const { node, frame, timestamp } = effect;
    if (node.kind !== "modify" || !hasBegun(game, effect)) return [];
    const affected = effect.isUnfixed ? null : effect.affected.filter((id) => objectOf(game, id).presence !== "gone");
    if (affected?.length === 0) return [];
    return [
      {
        node,
        byLayer: byLayerOf(game, node, null),
        ctx: contextOf(game, frame, true),
        ability: null,
        timestamp,
        key: `${timestamp}`,
        affected,
      },
    ];
  });
}

interface CounterEffect {
  readonly counter: string;
  readonly node: Static<"modify">;
}

/** By the record of counters, which is never changed. */
const counterEffects = new WeakMap<object, readonly CounterEffect[]>();

function effectsOfCounters(game: Game, counters: GameObject["counters"]): CounterEffect[] {
  return flatMap(Object.entries(counters), ([counter, count]): CounterEffect[] => {
    const boost = boostOfCounter(counter);
    const abilities = boost ? [] : flatMap(game.rules.hooks.counterAbilities, (hook) => hook(counter));
    if (count === 0 || (!boost && abilities.length === 0)) return [];
    const change: Modification = boost
      ? { kind: "boost", power: count * boost.power, toughness: count * boost.toughness }
      : { kind: "gainAbilities", abilities: flat(Array.from({ length: Math.min(count, 1000) }, () => abilities)) };
    return [{ counter, node: { kind: "modify", affected: SELF, changes: [change] } }];
  });
}

/** 122.1a, 122.1b: what an object's counters do to it. */
export function counterLayerEffects(
  game: Game,
  { id, counters, lastController, marks, timestamp }: GameObject,
): LayerEffect[] {
  let effects = counterEffects.get(counters);
  if (!effects) {
    effects = effectsOfCounters(game, counters);
    counterEffects.set(counters, effects);
  }
  return effects.map(({ counter, node }) => ({
    node,
    byLayer: byLayerOf(game, node, null),
    ctx: contextFor(game, id, lastController, null),
    ability: null,
    timestamp: marks.counterTimestamps?.[counter] ?? timestamp,
    key: `${counter} counters`,
    affected: [id],
  }));
}
