/** The index of triggered abilities and rule-changing effects. Each is built from the last, reusing the entries of unchanged objects. */

import type { TriggeredAbility } from "../../ir/ability.ts";
import type { StaticKinds } from "../../ir/static.ts";
import type { Zone } from "../../ir/terms.ts";
import type { Context } from "../context.ts";
import { contextOf } from "../context.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { hasBegun } from "../state/players.ts";
import { objectOf, permanents } from "../state/read.ts";
import type { SortedAbilities } from "../state/sorted-abilities.ts";
import { changesRules, functions } from "../state/sorted-abilities.ts";
import type { ContinuousEffect, DelayedTrigger } from "../state/state.ts";
import { abilitiesOf } from "./abilities.ts";
import { eventKindsOf, isTested } from "./evaluate/patterns.ts";
import { abilityContext, abilitySources, grantOf, isAtWork, isOfKind, staticEffectsOf } from "./static-abilities.ts";
import type { Grant, InForce, Watcher } from "./view.ts";
import { controllerOf, type Index, viewOf } from "./view.ts";

/** One object's entries in the index, with everything that they were made from. */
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

export interface IndexInputs {
  /** The entries' contexts refer to this game, so a fork can't reuse them. */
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
  const works = (ability: TriggeredAbility): boolean => zone === "anywhere" || functions(ability, zone);
  const effects = staticEffectsOf(game, id, (ability) => isAtWork(game, id, ability) && changesRules(ability));
  const watchers = flatMap(abilities.triggered, (ability, at) =>
    works(ability)
      ? watcherOf(
          ability,
          abilityContext(game, id, ability, grantOf(game, id, abilities.triggered, at)),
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

function addEffect(game: Game, index: Index, effect: InForce): void {
  if (isOfKind(effect, "replace")) addTo(index.replacements, eventKindsOf(game, effect.node.event), effect);
  else if (isOfKind(effect, "cant")) addTo(index.prohibitions, eventKindsOf(game, effect.node.event), effect);
  else if (effect.node.kind !== "modify") {
    index.statics ??= {};
    addStatic(index.statics, effect);
  }
}

function indexFrom(inputs: IndexInputs): Index {
  const { game } = inputs;
  const index: Index = {
    watchers: new Map(),
    replacements: new Map(),
    prohibitions: new Map(),
    statics: null,
    hasStateTriggers: false,
    inputs,
  };
  const effects: InForce[] = [];
  for (const source of inputs.sources) {
    for (const effect of source.effects) effects.push(effect);
    for (const watcher of source.watchers) addWatcher(game, index, watcher);
  }
  for (const { node, frame, timestamp } of inputs.effects)
    effects.push({ node, ctx: contextOf(game, frame, true), condition: undefined, timestamp, key: `${timestamp}` });
  for (const delayed of inputs.delayed)
    addWatcher(
      game,
      index,
      watcherOf(delayed.ability, contextOf(game, delayed.frame, true), delayed.timestamp, delayed),
    );
  if (effects.length > 1) effects.sort((a, b) => a.timestamp - b.timestamp);
  for (const effect of effects) addEffect(game, index, effect);
  return index;
}

function rebuiltIndex(game: Game): Index {
  const last = game.usesCaches && game.lastIndex?.inputs.game === game ? game.lastIndex : null;
  const sources = sourcesOf(game, last?.inputs.sources ?? []);
  const effects = game.state.effects.filter((effect) => effect.node.kind !== "modify" && hasBegun(game, effect));
  const delayed = game.state.delayed.filter((each) => hasBegun(game, each));
  const old = last?.inputs;
  const isSame = old && areSame(sources, old.sources) && areSame(effects, old.effects) && areSame(delayed, old.delayed);
  return last && isSame ? last : indexFrom({ game, sources, effects, delayed });
}

/** An index, with how many permanents and delayed triggers there were for it. */
export interface EarlierIndex {
  readonly index: Index;
  readonly permanents: number;
  readonly delayed: number;
}

/** The entries of permanents come first in a list, so new ones go in after those and before the rest. */
function inserted<T>(list: readonly T[], more: readonly T[], isOfPermanent: (each: T) => boolean): T[] {
  const at = more.every(isOfPermanent) ? list.findLastIndex(isOfPermanent) + 1 : list.length;
  return list.slice(0, at).concat(more, list.slice(at));
}

function joined<K, V>(old: Map<K, V[]>, more: Map<K, V[]>, join: (old: V[], more: V[]) => V[]): Map<K, V[]> {
  const all = new Map(old);
  for (const [key, list] of more) all.set(key, join(old.get(key) ?? [], list));
  return all;
}

function appended<T>(old: T[], more: T[]): T[] {
  return old.concat(more);
}

function joinStatics<K extends keyof StaticKinds>(statics: { [P in K]?: InForce<P>[] }, effect: InForce<K>): void {
  const kind: K = effect.node.kind;
  statics[kind] = appended(statics[kind] ?? [], [effect]);
}

/** `more` is the index of what is newer than all that `old` has. */
function merged(old: Index, more: Index): Index {
  const { game, sources, effects, delayed } = old.inputs;
  const isPermanents = ({ delayed, ctx }: Watcher): boolean =>
    !delayed && objectOf(game, ctx.source).zone === "battlefield";
  const statics = { ...old.statics };
  for (const list of Object.values(more.statics ?? {})) for (const effect of list) joinStatics(statics, effect);
  return {
    watchers: joined(old.watchers, more.watchers, (list, added) => inserted(list, added, isPermanents)),
    replacements: joined(old.replacements, more.replacements, appended),
    prohibitions: joined(old.prohibitions, more.prohibitions, appended),
    statics: more.statics ? statics : old.statics,
    hasStateTriggers: old.hasStateTriggers || more.hasStateTriggers,
    inputs: {
      game,
      sources: inserted(sources, more.inputs.sources, ({ zone }) => zone === "battlefield"),
      effects,
      delayed: delayed.concat(more.inputs.delayed),
    },
  };
}

/** What `rebuiltIndex` would give, where permanents and delayed triggers have only been added. */
function extendedIndex(game: Game, earlier: EarlierIndex): Index {
  const sources = flatMap(permanents(game).slice(earlier.permanents), (id) => {
    const abilities = abilitiesOf(game, id);
    return abilities.isIndexed ? sourceFor(game, id, abilities, undefined) : [];
  });
  const delayed = game.state.delayed.slice(earlier.delayed).filter((each) => hasBegun(game, each));
  let { index } = earlier;
  if (sources.length > 0) index = merged(index, indexFrom({ game, sources, effects: [], delayed: [] }));
  return delayed.length > 0 ? merged(index, indexFrom({ game, sources: [], effects: [], delayed })) : index;
}

export function buildIndex(game: Game): Index {
  const view = viewOf(game);
  view.index = view.earlierIndex ? extendedIndex(game, view.earlierIndex) : rebuiltIndex(game);
  game.lastIndex = view.index;
  return view.index;
}
