import type { Ability, StaticAbility } from "../../ir/ability.ts";
import { kindsIn } from "../../ir/node.ts";
import type { StaticKinds } from "../../ir/static.ts";
import { type Context, contextFor, contextOf } from "../context.ts";
import { hasBegun } from "../effects/durations.ts";
import { eventKindsOf } from "../events/fit.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf, objectsIn, permanents } from "../state/read.ts";
import { abilitiesOf, functions, isAboutCastingIt } from "./abilities.ts";
import { controllerOf, type Grant, type Index, type InForce, viewOf, type Watcher } from "./view.ts";

/** Every object that may have an ability at work. */
export function abilitySources(game: Game): ObjectId[] {
  const ids = permanents(game).concat(objectsIn(game, "stack"), game.state.watched);
  const { grants } = viewOf(game).appearances;
  if (grants.size === 0) return ids;
  for (const id of grants.keys()) {
    const { zone, presence } = objectOf(game, id);
    if (zone !== "battlefield" && presence === "present" && !ids.includes(id)) ids.push(id);
  }
  return ids;
}

function holdsAbility(outer: Ability, inner: Ability): boolean {
  return outer === inner || (outer.kind === "keyword" && outer.abilities.some((each) => holdsAbility(each, inner)));
}

/** An ability that a copy has by an exception may name its card, and then means the copy (201.5b). */
function namedIn(id: ObjectId, ability: Ability): Grant | undefined {
  return kindsIn(ability).has("grantor") ? { ability, grantor: id, timestamp: 0 } : undefined;
}

/** The effect that gave an object the ability at `index` of one of its sorted lists, if any did. */
export function grantOf(game: Game, id: ObjectId, list: readonly Ability[], index: number): Grant | undefined {
  const grants = viewOf(game).appearances.grants.get(id);
  const ability = list[index];
  if (!ability) return undefined;
  if (!grants) return namedIn(id, ability);
  // Granted instances come after printed ones, so they are matched from the end.
  const later = list.slice(index + 1).filter((other) => other === ability).length;
  return grants.filter((grant) => holdsAbility(grant.ability, ability)).at(-1 - later) ?? namedIn(id, ability);
}

function standingContext(game: Game, id: ObjectId, ability: Ability, grant: Grant | undefined): Context {
  const ctx = contextFor(game, id, controllerOf(game, id), ability);
  ctx.standing = true;
  ctx.grantor = grant?.grantor ?? null;
  return ctx;
}

/** The effects of those of an object's static abilities that are wanted. */
export function staticEffectsOf(game: Game, id: ObjectId, wanted: (ability: StaticAbility) => boolean): InForce[] {
  const list = abilitiesOf(game, id).static;
  const effects: InForce[] = [];
  if (!list.some(wanted)) return effects;
  list.forEach((ability, index) => {
    if (!wanted(ability)) return;
    const grant = grantOf(game, id, list, index);
    const ctx = standingContext(game, id, ability, grant);
    // 613.7a
    const timestamp = Math.max(objectOf(game, id).timestamp, grant?.timestamp ?? 0);
    const instance = index === 0 ? 0 : list.slice(0, index).filter((other) => other.text === ability.text).length;
    ability.effects.forEach((node, part) => {
      effects.push({
        node,
        ctx,
        condition: ability.condition,
        timestamp,
        key: `${id}.${instance}.${part}.${ability.text}`,
      });
    });
  });
  return effects;
}

export function isOfKind<K extends keyof StaticKinds>(effect: InForce, kind: K): effect is InForce & InForce<K> {
  return effect.node.kind === kind;
}

function addTo<K, V>(map: Map<K, V[]>, keys: readonly K[], value: V): void {
  for (const key of keys) {
    const list = map.get(key);
    if (list) list.push(value);
    else map.set(key, [value]);
  }
}

function addStatic<K extends keyof StaticKinds>(statics: { [P in K]?: InForce<P>[] }, effect: InForce<K>): void {
  const kind: K = effect.node.kind;
  const list = statics[kind];
  if (list) list.push(effect);
  else statics[kind] = [effect];
}

function addWatcher(game: Game, index: Index, watcher: Watcher): void {
  const { event } = watcher.ability;
  addTo(index.watchers, event.kind === "state" ? ["state"] : eventKindsOf(game, event), watcher);
}

export function buildIndex(game: Game): Index {
  const index: Index = { watchers: new Map(), replacements: new Map(), prohibitions: new Map(), statics: null };
  const effects: InForce[] = [];
  for (const id of abilitySources(game)) {
    const abilities = abilitiesOf(game, id);
    if (abilities.static.length + abilities.triggered.length === 0) continue;
    const { zone, timestamp, nature } = objectOf(game, id);
    // 114.4: an emblem's abilities function in the command zone.
    const always = nature === "emblem";
    if (abilities.static.length > 0) {
      const changesRules = (ability: StaticAbility): boolean =>
        ability.effects.some((node) => node.kind !== "modify" && !isAboutCastingIt(node));
      effects.push(...staticEffectsOf(game, id, (each) => (always || functions(each, zone)) && changesRules(each)));
    }
    abilities.triggered.forEach((ability, at) => {
      if (!always && !functions(ability, zone)) return;
      const ctx = standingContext(game, id, ability, grantOf(game, id, abilities.triggered, at));
      addWatcher(game, index, { ability, ctx, timestamp, delayed: null });
    });
  }
  for (const effect of game.state.effects) {
    if (effect.node.kind === "modify" || !hasBegun(game, effect)) continue;
    const { node, frame, timestamp } = effect;
    effects.push({ node, ctx: contextOf(game, frame, true), condition: undefined, timestamp, key: `${timestamp}` });
  }
  for (const delayed of game.state.delayed) {
    if (!hasBegun(game, delayed)) continue;
    const { ability, frame, timestamp } = delayed;
    addWatcher(game, index, { ability, ctx: contextOf(game, frame, true), timestamp, delayed });
  }
  for (const effect of effects.sort((a, b) => a.timestamp - b.timestamp)) {
    if (isOfKind(effect, "replace")) addTo(index.replacements, eventKindsOf(game, effect.node.event), effect);
    else if (isOfKind(effect, "cant")) addTo(index.prohibitions, eventKindsOf(game, effect.node.event), effect);
    else if (effect.node.kind !== "modify") {
      index.statics ??= {};
      addStatic(index.statics, effect);
    }
  }
  return index;
}
