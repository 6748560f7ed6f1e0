import type { StaticAbility } from "../../../ir/ability.ts";
import type { Game } from "../../game.ts";
import { mayNotice, mayRead, readsOf, readsOfAbility } from "../reads.ts";
import { type Appearances, asOf, characteristicsOf, controllerOf } from "../view.ts";
import type { Pass } from "./apply.ts";
import { applyChange, applyEffect, changesIn, objectsOf, spend } from "./apply.ts";
import type { Layer, LayerEffect } from "./layer-effects.ts";
import { LAYERS } from "./layer-effects.ts";

function copyOf({ clock, changed, copiable, controllers, grants }: Appearances): Appearances {
  return {
    clock,
    changed: new Map(changed),
    copiable: new Map(copiable),
    controllers: new Map(controllers),
    grants: new Map(grants),
  };
}

/** What an effect would apply to and do, as text to compare. It is tried on objects as `start` has them. */
function consequences(pass: Pass, effect: LayerEffect, layer: Layer, start: Appearances): string {
  const { game } = pass;
  const ids = objectsOf(pass, effect);
  if (ids.length === 0) return "";
  const { ctx } = effect;
  const results = changesIn(effect, layer).map((change) => {
    if (change.kind === "control") return controllerOf(game, ctx.source);
    // Unless it refers to each object that it is applied to, one shows what it does to all.
    return (mayRead(readsOf(game, change), "candidate") ? ids : ids.slice(0, 1)).map((id) => {
      ctx.candidate = id;
      const old = asOf(game, start, () => characteristicsOf(game, id));
      const result = applyChange(ctx, change, old, id);
      return Object.assign({}, result, { unmodified: null, abilities: result.abilities.map(({ text }) => text) });
    });
  });
  ctx.candidate = null;
  return JSON.stringify([ids, results]);
}

/** False only if the other effect changes nothing in this layer that the ability reads, which saves most trials. */
function mayDependOn(game: Game, layer: Layer, ability: StaticAbility, { byLayer }: LayerEffect): boolean {
  const reads = readsOfAbility(game, ability);
  return !game.usesCaches || (byLayer.changed[LAYERS.indexOf(layer)]?.some((each) => mayNotice(reads, each)) ?? false);
}

/** 613.8a, by trying it: does applying `other` first change whether `effect` exists, what it affects or what it does? */
function dependsOn(pass: Pass, layer: Layer, effect: LayerEffect, other: LayerEffect, asItIs: () => string): boolean {
  const { game, appearances } = pass;
  const { ability } = effect;
  if (!ability || Boolean(ability.defining) !== Boolean(other.ability?.defining)) return false;
  if (!mayDependOn(game, layer, ability, other)) return false;
  const before = asItIs();
  spend(pass, appearances.changed.size);
  const trial: Pass = { ...pass, appearances: copyOf(appearances) };
  return asOf(game, trial.appearances, () => {
    applyEffect(trial, other, layer, objectsOf(trial, other));
    return consequences(trial, effect, layer, appearances) !== before;
  });
}

/** Among more effects than these, only a dependency that changes their order is looked for. */
const MOST_COMPARED = 12;

/** For the explanation: those that wait and depend on the effect that applies next, which stood at `at` among them. */
export function dependentsOf(
  pass: Pass,
  layer: Layer,
  next: LayerEffect,
  waiting: readonly LayerEffect[],
  at: number,
): LayerEffect[] {
  const needs = (effect: LayerEffect, other: LayerEffect): boolean =>
    dependsOn(pass, layer, effect, other, () => consequences(pass, effect, layer, pass.appearances));
  return waiting.filter(
    (each, place) => place < at || (waiting.length <= MOST_COMPARED && needs(each, next) && !needs(next, each)),
  );
}

/** 613.8b: the index of the oldest effect that waits for no other, except those that are in a loop with it. */
export function firstIndependent(pass: Pass, layer: Layer, waiting: readonly LayerEffect[]): number {
  const ability = waiting[0]?.ability;
  if (!ability) return 0;
  // The effects of like objects come together, and one stands for them all.
  const isFree = waiting.every(
    (other, at) =>
      at === 0 || (at > 1 && other.node === waiting[at - 1]?.node) || !mayDependOn(pass.game, layer, ability, other),
  );
  if (isFree) return 0;
  const known = new Map<LayerEffect, LayerEffect[]>();
  const needs = (effect: LayerEffect): LayerEffect[] => {
    let before: string | undefined;
    const asItIs = (): string => {
      before ??= consequences(pass, effect, layer, pass.appearances);
      return before;
    };
    const found =
      known.get(effect) ?? waiting.filter((other) => other !== effect && dependsOn(pass, layer, effect, other, asItIs));
    known.set(effect, found);
    return found;
  };
  const reaches = (from: LayerEffect, to: LayerEffect, seen: Set<LayerEffect>): boolean => {
    if (seen.has(from)) return false;
    seen.add(from);
    return needs(from).some((next) => next === to || reaches(next, to, seen));
  };
  const at = waiting.findIndex((effect) => needs(effect).every((other) => reaches(other, effect, new Set())));
  return Math.max(0, at);
}
