/** The index of what is at work. Each is built from the last, keeping what every unchanged object gave to that. */

import type { StaticAbility, TriggeredAbility } from "../../ir/ability.ts";
import type { StaticKinds } from "../../ir/static.ts";
import type { Zone } from "../../ir/terms.ts";
import type { Context } from "../context.ts";
import { contextOf } from "../context.ts";
import { hasBegun } from "../effects/durations.ts";
import { eventKindsOf, isTested } from "../events/fit.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { signOf } from "../state/signs.ts";
import type { ContinuousEffect, DelayedTrigger } from "../state/state.ts";
import type { SortedAbilities } from "./abilities.ts";
import { abilitiesOf, changesRules, functions } from "./abilities.ts";
import { abilitySources, grantOf, isOfKind, standingContext, staticEffectsOf } from "./standing.ts";
import type { Grant, InForce, Watcher } from "./view.ts";
import { controllerOf, type Index, viewOf } from "./view.ts";

/** What one object gives to the index, and all that this turns on. */
interface Source {
  readonly id: ObjectId;
  readonly abilities: Readonly<SortedAbilities>;
  readonly grants: readonly Grant[] | undefined;
  readonly controller: PlayerId;
  readonly timestamp: number;
  /** Where they function. An emblem's do wherever it is (114.4). */
  readonly zone: Zone | "anywhere";
  readonly x: number | undefined;
  readonly effects: readonly InForce[];
  readonly watchers: readonly Watcher[];
}

export interface Makings {
  /** The contexts hold it, so nothing is kept for a copy. */
  readonly game: Game;
  readonly sources: readonly Source[];
  readonly effects: readonly ContinuousEffect[];
  readonly delayed: readonly DelayedTrigger[];
}

function areSame<T>(
  one: readonly T[],
  other: readonly T[],
  isSame: (a: T, b: T | undefined) => boolean = Object.is,
): boolean {
  return one === other || (one.length === other.length && one.every((each, at) => isSame(each, other[at])));
}

function isSameGrant(one: Grant, other: Grant | undefined): boolean {
  return one.ability === other?.ability && one.grantor === other.grantor && one.timestamp === other.timestamp;
}

function watcherOf(
  ability: TriggeredAbility,
  ctx: Context,
  timestamp: number,
  delayed: DelayedTrigger | null,
): Watcher {
  const looksBack = isTested(ctx.game, ability.event, "back");
  return { ability, ctx, timestamp, delayed, looksBack, looksAfter: isTested(ctx.game, ability.event, "after") };
}

function sourceFor(game: Game, id: ObjectId, abilities: Readonly<SortedAbilities>, last: Source | undefined): Source {
  const { timestamp, nature, cast, zone: place } = objectOf(game, id);
  const all = viewOf(game).appearances.grants;
  const grants = all.size > 0 ? all.get(id) : undefined;
  const controller = controllerOf(game, id);
  const zone = nature === "emblem" ? "anywhere" : place;
  const x = cast?.x;
  if (
    last?.abilities === abilities &&
    last.controller === controller &&
    last.timestamp === timestamp &&
    last.zone === zone &&
    last.x === x
  ) {
    if (last.grants && grants ? areSame(grants, last.grants, isSameGrant) : last.grants === grants) return last;
  }
  const works = (ability: StaticAbility | TriggeredAbility): boolean => zone === "anywhere" || functions(ability, zone);
  const effects = staticEffectsOf(game, id, (ability) => works(ability) && changesRules(ability));
  const watchers = flatMap(abilities.triggered, (ability, at) =>
    works(ability)
      ? watcherOf(
          ability,
          standingContext(game, id, ability, grantOf(game, id, abilities.triggered, at)),
          timestamp,
          null,
        )
      : [],
  );
  return { id, abilities, grants, controller, timestamp, zone, x, effects, watchers };
}

function sourcesOf(game: Game, earlier: readonly Source[]): Source[] {
  const sources: Source[] = [];
  // They keep their order, but for those that come and go.
  let next = 0;
  for (const id of abilitySources(game)) {
    const abilities = abilitiesOf(game, id);
    if (!abilities.isIndexed) continue;
    let at = next;
    while (at < earlier.length && earlier[at]?.id !== id) at++;
    if (at < earlier.length) next = at + 1;
    sources.push(sourceFor(game, id, abilities, at < earlier.length ? earlier[at] : undefined));
  }
  return sources;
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
  index.hasStateTriggers ||= event.kind === "state";
  addTo(index.watchers, event.kind === "state" ? ["state"] : eventKindsOf(game, event), watcher);
}

function indexFrom(madeFrom: Makings): Index {
  const { game } = madeFrom;
  const index: Index = {
    watchers: new Map(),
    replacements: new Map(),
    prohibitions: new Map(),
    statics: null,
    signs: 0,
    hasStateTriggers: false,
    madeFrom,
  };
  const effects: InForce[] = [];
  for (const source of madeFrom.sources) {
    for (const effect of source.effects) effects.push(effect);
    for (const watcher of source.watchers) addWatcher(game, index, watcher);
  }
  for (const { node, frame, timestamp } of madeFrom.effects)
    effects.push({ node, ctx: contextOf(game, frame, true), condition: undefined, timestamp, key: `${timestamp}` });
  for (const delayed of madeFrom.delayed)
    addWatcher(
      game,
      index,
      watcherOf(delayed.ability, contextOf(game, delayed.frame, true), delayed.timestamp, delayed),
    );
  if (effects.length > 1) effects.sort((a, b) => a.timestamp - b.timestamp);
  for (const effect of effects) {
    if (isOfKind(effect, "replace")) addTo(index.replacements, eventKindsOf(game, effect.node.event), effect);
    else if (isOfKind(effect, "cant")) addTo(index.prohibitions, eventKindsOf(game, effect.node.event), effect);
    else if (effect.node.kind !== "modify") {
      index.statics ??= {};
      index.signs |= signOf(effect.node.kind);
      addStatic(index.statics, effect);
    }
  }
  return index;
}

export function buildIndex(game: Game): Index {
  const last = game.lastIndex?.madeFrom.game === game ? game.lastIndex : null;
  const sources = sourcesOf(game, last?.madeFrom.sources ?? []);
  const effects = game.state.effects.filter((effect) => effect.node.kind !== "modify" && hasBegun(game, effect));
  const delayed = game.state.delayed.filter((each) => hasBegun(game, each));
  const old = last?.madeFrom;
  const isSame = old && areSame(sources, old.sources) && areSame(effects, old.effects) && areSame(delayed, old.delayed);
  return last && isSame ? last : indexFrom({ game, sources, effects, delayed });
}
