import type { StaticAbility } from "../../ir/ability.ts";
import { kindsIn } from "../../ir/node.ts";
import type { LayerEffect } from "./layer-effects.ts";
import { applyChange, applyEffect, changesIn, type Layer, objectsOf, type Pass } from "./layers.ts";
import { type Appearances, asOf, characteristicsOf, controllerOf } from "./view.ts";

/** The kinds of node that read what only one layer (by its first digit) decides. */
const READS: Readonly<Record<string, string>> = {
  controlledBy: "2",
  controllerOf: "2",
  you: "2",
  actor: "2",
  type: "4",
  subtype: "4",
  supertype: "4",
  color: "5",
  colors: "5",
  keyword: "6",
  power: "7",
  toughness: "7",
};

/** Kinds that read nothing which a layer decides. Any kind in neither list is taken to read everything. */
const INERT: ReadonlySet<string> = new Set(
  `self attached each union among candidate ownerOf and or not is suchThat player opponent in card token spell ownedBy
  tapped attachedTo measures life counters count measured sum product quotient atLeastZero depending compare exists fits
  during boost setPowerToughness loseKeyword loseAllAbilities control`.split(/\s+/),
);

const layersRead = new WeakMap<StaticAbility, ReadonlySet<string>>();

/** Whether what a static ability's effect applies to, or does, could turn on that layer. */
function reads(ability: StaticAbility, layer: Layer): boolean {
  let layers = layersRead.get(ability);
  if (!layers) {
    // What an ability grants is not read until it is used.
    const parts = ability.effects.map((node) =>
      node.kind === "modify" ? [node.affected, node.changes.filter((change) => change.kind !== "gainAbilities")] : [],
    );
    const kinds = [...kindsIn([parts, ability.condition])].filter((kind) => !INERT.has(kind));
    layers = new Set(kinds.map((kind) => READS[kind] ?? "all"));
    layersRead.set(ability, layers);
  }
  return layers.has("all") || layers.has(layer.charAt(0));
}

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
  const [first] = ids;
  if (first === undefined) return "";
  const { ctx } = effect;
  ctx.candidate = first;
  const old = asOf(game, start, () => characteristicsOf(game, first));
  const results = changesIn(game, effect, layer).map((change) => {
    if (change.kind === "control") return controllerOf(game, ctx.source);
    const result = applyChange(ctx, change, old, first);
    return { ...result, abilities: result.abilities.map((ability) => ability.text) };
  });
  ctx.candidate = null;
  return JSON.stringify([ids, results]);
}

/** 613.8a, by trying it: does applying `other` first change whether `effect` exists, what it affects or what it does? */
function dependsOn(pass: Pass, layer: Layer, effect: LayerEffect, other: LayerEffect): boolean {
  const { game, appearances } = pass;
  const { ability } = effect;
  if (!ability || Boolean(ability.defining) !== Boolean(other.ability?.defining)) return false;
  const removes = changesIn(game, other, layer).some(
    (change) => game.rules.modifications[change.kind].removesAbilities,
  );
  if (!removes && !reads(ability, layer)) return false;
  const before = consequences(pass, effect, layer, appearances);
  const trial: Pass = { ...pass, appearances: copyOf(appearances) };
  return asOf(game, trial.appearances, () => {
    applyEffect(trial, other, layer, objectsOf(trial, other));
    return consequences(trial, effect, layer, appearances) !== before;
  });
}

/** 613.8b: the index of the oldest effect that waits for no other, bar those that are in a loop with it. */
export function firstIndependent(pass: Pass, layer: Layer, waiting: readonly LayerEffect[]): number {
  const known = new Map<LayerEffect, LayerEffect[]>();
  const needs = (effect: LayerEffect): LayerEffect[] => {
    const found =
      known.get(effect) ?? waiting.filter((other) => other !== effect && dependsOn(pass, layer, effect, other));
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
