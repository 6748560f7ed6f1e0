/**
 * On a large board, a change that concerns one object amends the view, so that its cost does not grow with the board.
 * Each function gives undefined where it can't be sure, and the view is then built anew.
 */

import type { Modification, Static } from "../../../ir/static.ts";
import { memoized } from "../../../text/memoized.ts";
import { copyContext } from "../../context.ts";
import type { Game } from "../../game.ts";
import type { View } from "../../state/cached-view.ts";
import { atClock, withSameLayers } from "../../state/cached-view.ts";
import type { Id, ObjectId, PlayerId } from "../../state/ids.ts";
import { type GameObject, NO_COUNTERS } from "../../state/object.ts";
import type { StateParts } from "../../state/parts.ts";
import { ARRIVALS, BOARD, DAMAGE, partOfZone } from "../../state/parts.ts";
import { isIn, objectOf, objectsIn } from "../../state/read.ts";
import { functions, functionsIn, sortAbilities } from "../../state/sorted-abilities.ts";
import type { ContinuousEffect, State } from "../../state/state.ts";
import { noteChange } from "../../state/write.ts";
import { includes } from "../evaluate/fits.ts";
import { mayNotice, mayRead, readsOf, readsOfAbility } from "../reads.ts";
import { type Appearances, asOf, characteristicsOf, controllerOf, noAppearances } from "../view.ts";
import { applyEffect, isConstant, newPass } from "./apply.ts";
import { Amended, type ByObject } from "./by-object.ts";
import { bitOf, counterLayerEffects, LAYERS, type LayerEffect, resolvedLayerEffects } from "./layer-effects.ts";
import type { Application } from "./layers.ts";
import { boosted } from "./power.ts";
import { changesNothingElse, mayFit, mayInclude } from "./unaffected.ts";

/** Whether it can be applied to one object without a look at any other. */
function isLocal(game: Game, { affected, changes }: Static<"modify">): boolean {
  return readsOf(game, affected).isLocal && isConstant(game, changes);
}

type Amendable = View & { readonly order: readonly Application[] };

function isAmendable(game: Game, view: View | null): view is Amendable {
  return !!view?.isPresent && view.order !== null && !(view.reads & ARRIVALS) && !game.state.hasHadPhasing;
}

/** Whether an effect that is not local could apply to it, or any effect could count it. */
function mayAffectOrBeCounted(
  game: Game,
  { order }: Amendable,
  object: GameObject,
  { changed, controllers }: Appearances,
): boolean {
  const [printed, now] = [object.baseline.characteristics, changed.get(object.id)];
  const isAsPrinted =
    (["types", "subtypes", "supertypes", "colors"] as const).every((key) => !now || now[key] === printed[key]) &&
    !controllers.has(object.id);
  return order.some(({ effect: { ctx, node, ability } }) => {
    const isNarrow = node.affected.kind === "self" || node.affected.kind === "attached";
    if (
      isNarrow
        ? mayInclude(game, ctx, node.affected, object)
        : !isLocal(game, node) && (!isAsPrinted || mayInclude(game, ctx, node.affected, object))
    )
      return true;
    const parts = isLocal(game, node) ? [ability?.condition] : [node.affected, node.changes, ability?.condition];
    return parts.some(
      (part) => part && readsOf(game, part).filters.some((filter) => !isAsPrinted || mayFit(game, ctx, filter, object)),
    );
  });
}

/** Applies the existing effects to one arriving permanent alone. Undefined if it could change any other object. */
export function appearanceAlone(game: Game, object: GameObject): Appearances | undefined {
  const { view } = game;
  const { id, zone, attachedTo, counters, baseline } = object;
  if (!isAmendable(game, view) || zone !== "battlefield" || attachedTo !== null) return undefined;
  if (counters !== NO_COUNTERS || baseline.abilities.modifies) return undefined;
  if (game.state.effects.some(({ affected }) => affected.includes(id))) return undefined;
  const own = noAppearances(game);
  const pass = newPass(game, own);
  // 613.6
  const begun = new Set<LayerEffect>();
  const isWhole = asOf(game, own, () =>
    view.order.every(({ layer, effect, isAtWork }) => {
      if (!isLocal(game, effect.node)) return true;
      const ctx = copyContext(effect.ctx, { game });
      if (!begun.has(effect) && !(isAtWork && includes(ctx, effect.node.affected, id))) return true;
      begun.add(effect);
      applyEffect(pass, { ...effect, ctx }, layer, [id]);
      return !effect.byLayer.mayGiveEffects;
    }),
  );
  return isWhole && !mayAffectOrBeCounted(game, view, object, own) ? own : undefined;
}

/** `old`, with one object's entries taken from `own`. */
function amended(old: Appearances, id: ObjectId, own: Appearances): Appearances {
  return {
    clock: old.clock,
    changed: Amended.of(old.changed, id, own.changed.get(id)),
    copiable: Amended.of(old.copiable, id, own.copiable.get(id)),
    controllers: Amended.of(old.controllers, id, own.controllers.get(id)),
    grants: Amended.of(old.grants, id, own.grants.get(id)),
  };
}

/** A view that keeps what was worked out for the first so many permanents and delayed triggers, and adds the rest. */
function viewToExtend(view: View, permanents: number, delayed: number): View {
  const next = withSameLayers(view);
  next.earlierIndex = view.index ? { index: view.index, permanents, delayed } : view.earlierIndex;
  next.earlierByTrait = view.byTrait ?? view.earlierByTrait;
  // Unless the check read more, as it does for an attachment, whose legality can depend on any other permanent.
  if (view.permanentsCheckReads === (BOARD | DAMAGE)) {
    next.permanentsCheckReads = view.permanentsCheckReads;
    next.firstPermanentToCheck =
      view.changedSinceCheck & view.permanentsCheckReads ? view.firstPermanentToCheck : permanents;
  }
  return next;
}

/** For a permanent that has just been put last on the battlefield. */
function withArrival(game: Game, object: GameObject): View | undefined {
  const { view, state } = game;
  const own = appearanceAlone(game, object);
  if (!view || !own) return undefined;
  const battlefield = objectsIn(game, "battlefield");
  if (battlefield.at(-1) !== object.id) return undefined;
  const next = viewToExtend(view, battlefield.length - 1, state.delayed.length);
  next.appearances = amended(view.appearances, object.id, own);
  return next;
}

function withDeparture(game: Game, object: GameObject): View | undefined {
  const { view } = game;
  if (!isAmendable(game, view) || object.zone !== "battlefield" || object.attachedTo !== null) return undefined;
  if (view.order.some(({ effect }) => effect.ctx.source === object.id)) return undefined;
  if (mayAffectOrBeCounted(game, view, object, view.appearances)) return undefined;
  const next = withSameLayers(view);
  next.appearances = amended(view.appearances, object.id, noAppearances(game));
  return next;
}

/** The items added at the end of `earlier` to make `later`. Undefined if it changed in any other way. */
function added<T>(earlier: readonly T[], later: readonly T[]): readonly T[] | undefined {
  return earlier.every((each, at) => each === later[at]) ? later.slice(earlier.length) : undefined;
}

/** For when the delayed triggers, which were `earlier`, have changed. */
function withDelayed(game: Game, earlier: readonly object[]): View | undefined {
  const { view, state } = game;
  if (!isAmendable(game, view)) return undefined;
  if (!added(earlier, state.delayed)) return withSameLayers(view);
  return viewToExtend(view, objectsIn(game, "battlefield").length, earlier.length);
}

/** Whether applying it after all the layers gives the same result as applying it in its own. */
function canApplyLast(game: Game, view: Amendable, { node, byLayer, affected, ctx }: LayerEffect): boolean {
  const isHeld = (id: ObjectId): boolean => controllerOf(game, id) === ctx.controller;
  if (node.changes.every((change) => change.kind === "control" && change.player.kind === "you"))
    return affected?.every(isHeld) ?? false;
  const addsOnly = (change: Modification): boolean =>
    change.kind === "gainAbilities"
      ? !sortAbilities(change.abilities).modifies
      : change.kind === "boost" && isConstant(game, change);
  return (
    node.changes.every(addsOnly) &&
    view.effects.every(
      (other) =>
        other.byLayer.rank < 2 &&
        !other.byLayer.changes.at(-1)?.length &&
        !byLayer.changed.some((list) =>
          list.some((each) => other.ability && mayNotice(readsOfAbility(game, other.ability), each)),
        ),
    )
  );
}

/** For when the continuous effects, which were `earlier`, have changed. */
function withEffects(game: Game, earlier: readonly ContinuousEffect[]): View | undefined {
  const { view, state } = game;
  if (!isAmendable(game, view)) return undefined;
  const begun = added(earlier, state.effects);
  const isPermanent = (id: Id): boolean => isIn(game, id, "battlefield");
  if (!begun?.every(({ node, affected }) => node.kind === "modify" && affected.every(isPermanent))) return undefined;
  const effects = resolvedLayerEffects(game, begun);
  if (!effects.every((effect) => canApplyLast(game, view, effect))) return undefined;
  const ids = new Set(effects.flatMap(({ affected }) => affected ?? []));
  const own = noAppearances(game);
  for (const id of ids) copyAppearance(view.appearances, own, id);
  const pass = newPass(game, own);
  asOf(game, own, () => {
    for (const layer of LAYERS)
      for (const effect of effects)
        if (effect.byLayer.layers & bitOf(layer)) applyEffect(pass, effect, layer, effect.affected ?? []);
  });
  // The index holds only what triggers or changes the rules.
  const isIndexed = ({ node }: LayerEffect): boolean =>
    node.changes.some((change) => change.kind === "gainAbilities" && sortAbilities(change.abilities).isIndexed);
  const next = effects.some(isIndexed)
    ? withSameLayers(view)
    : viewToExtend(view, objectsIn(game, "battlefield").length, state.delayed.length);
  next.earlierByTrait = null;
  next.firstPermanentToCheck = 0;
  next.effects = view.effects.concat(effects);
  for (const id of ids) next.appearances = amended(next.appearances, id, own);
  return next;
}

/** Whether what the effect does could depend on counters, or on what they do to power and toughness. */
function dependsOnCounters({ ability, byLayer, ctx }: LayerEffect): boolean {
  if (byLayer.layers & bitOf("7d")) return true;
  const reads = ability && readsOfAbility(ctx.game, ability);
  return reads !== null && (mayNotice(reads, "power and toughness") || mayRead(reads, "counters"));
}

const anyDependsOnCounters = memoized((effects: readonly LayerEffect[]) => effects.some(dependsOnCounters));

/** What the effects of counters add to power and toughness. Undefined if they do anything else. */
function totalBoost(effects: readonly LayerEffect[]): { power: number; toughness: number } | undefined {
  const total = { power: 0, toughness: 0 };
  for (const change of effects.flatMap(({ node }) => node.changes)) {
    if (change.kind !== "boost" || typeof change.power !== "number" || typeof change.toughness !== "number")
      return undefined;
    total.power += change.power;
    total.toughness += change.toughness;
  }
  return total;
}

/** For when a permanent's counters have changed from those of `old`. What is added to power and toughness can be added in any order. */
export function viewAfterCounters(game: Game, old: GameObject): View | undefined {
  const { view, state } = game;
  const { id, zone } = old;
  if (!isAmendable(game, view) || zone !== "battlefield" || anyDependsOnCounters(view.effects)) return undefined;
  const [earlier, later] = [counterLayerEffects(game, old), counterLayerEffects(game, objectOf(game, id))];
  const [was, is] = [totalBoost(earlier), totalBoost(later)];
  if (!was || !is || later.length < earlier.length) return undefined;
  const battlefield = objectsIn(game, "battlefield");
  const at = battlefield.lastIndexOf(id);
  const next = viewToExtend(view, battlefield.length, state.delayed.length);
  if (next.earlierByTrait && next.earlierByTrait.count > at) next.earlierByTrait = null;
  next.firstPermanentToCheck = Math.min(next.firstPermanentToCheck, at);
  if (later.length === 0) return next;
  const now = boosted(characteristicsOf(game, id), is.power - was.power, is.toughness - was.toughness);
  next.appearances = { ...view.appearances, changed: Amended.of(view.appearances.changed, id, now) };
  return next;
}

function copyAppearance(from: Appearances, to: Appearances, id: ObjectId): void {
  const copy = <V>(source: ByObject<V>, target: ByObject<V>): void => {
    const value = source.get(id);
    if (value !== undefined) target.set(id, value);
  };
  copy(from.changed, to.changed);
  copy(from.copiable, to.copiable);
  copy(from.controllers, to.controllers);
  copy(from.grants, to.grants);
}

/** The view once these fields of the state have been written, if it can be amended. */
export function viewAfterPatch(
  game: Game,
  fields: readonly string[],
  earlier: Pick<State, "effects" | "delayed">,
): View | null {
  const only = fields.length === 1 ? fields[0] : undefined;
  if (only === "effects") return withEffects(game, earlier.effects) ?? null;
  return (only === "delayed" && withDelayed(game, earlier.delayed)) || null;
}

/** The part of the state that an object is in: the board, unless it is elsewhere and has nothing to do with the view. */
export function partHolding({ view, state }: Game, { id, zone, nature, baseline, counters }: GameObject): StateParts {
  if (!view || zone === "battlefield" || nature === "emblem" || counters !== NO_COUNTERS) return BOARD;
  const { changed, controllers } = view.appearances;
  if ((changed.size > 0 && changed.has(id)) || (controllers.size > 0 && controllers.has(id))) return BOARD;
  if (nature === "ability") return partOfZone(zone);
  for (const effect of state.effects) if (effect.affected.includes(id)) return BOARD;
  const isActivatedOnStack = zone === "stack" && baseline.abilities.activated.some((each) => functions(each, zone));
  return isActivatedOnStack || functionsIn(baseline.abilities, zone) ? BOARD : partOfZone(zone);
}

function ownerOfZone({ zone, owner }: GameObject): PlayerId | undefined {
  return zone === "hand" || zone === "graveyard" || zone === "library" ? owner : undefined;
}

/** Brings the view up to date with an object that has just been put in its zone. */
export function noteArrival(game: Game, object: GameObject): void {
  const { view } = game;
  const amended = withArrival(game, object);
  const part = partHolding(game, object);
  if (amended) game.view = amended;
  else if (part !== BOARD || !changesNothingElse(game, object)) noteChange(game, part, ownerOfZone(object));
  else {
    // Every other object is what it was, unless an effect counts such objects. The rest is worked out anew.
    const written = ARRIVALS | (object.zone === "battlefield" ? 0 : partOfZone(object.zone));
    game.view = view?.isPresent && (view.reads & written) === 0 ? withSameLayers(view) : null;
  }
}

/** Brings the view up to date with an object that has just left its zone. */
export function noteDeparture(game: Game, object: GameObject): void {
  const amended = withDeparture(game, object);
  if (amended) game.view = amended;
  else noteChange(game, partHolding(game, object), ownerOfZone(object));
  // From now on its last known information counts.
  if (game.view) game.view.appearances = atClock(game.view.appearances, game.state.clock);
}
