/** A declaration of attackers or of blockers, reduced to what its legality depends on. */
import type { Refusal } from "../illegal.ts";
import type { Id } from "../state/ids.ts";

/** A creature, and what it attacks or blocks. */
export interface Pair {
  readonly actor: Id;
  readonly target: Id;
}

/** Up to this many, pairs are compared with each other sooner than they are put in a map. */
export const FEW_PAIRS = 20;

/** Built only when it has to be told. */
export type LazyRefusal = () => Refusal;

export interface Limit {
  readonly count: number;
  readonly why: LazyRefusal;
}

/** A creature that could attack or block. */
export interface Combatant {
  readonly id: Id;
  /** How many it can be paired with. */
  readonly capacity: Limit;
  /** The requirements that it obeys by taking part at all. */
  readonly requirements: readonly LazyRefusal[];
  /** It takes part only if `count` of those `among` do too. */
  readonly needsOthers: readonly (Limit & { readonly among: ReadonlySet<Id> })[];
  /** It takes part only by itself. */
  readonly alone?: LazyRefusal;
}

/** What could be attacked or blocked. */
export interface Target {
  readonly id: Id;
  /** If it has any, it must have this many. */
  readonly min?: Limit & { readonly among?: ReadonlySet<Id> };
  readonly max?: Limit;
  /** The requirements that are obeyed if it has any. */
  readonly requirements: readonly LazyRefusal[];
}

/** A requirement that is obeyed by having so many of certain pairs. Only one on all of a `target`'s pairs counts above 1. */
export interface Quota {
  readonly why: LazyRefusal;
  readonly count: number;
  readonly exactly?: true;
  readonly target?: Id;
  readonly counts?: (pair: Pair) => boolean;
}

export const countsFor = ({ target, counts }: Quota, pair: Pair): boolean =>
  (target ?? pair.target) === pair.target && (counts?.(pair) ?? true);

function isMet(quota: Quota, pairs: readonly Pair[]): boolean {
  const { length } = pairs.filter((pair) => countsFor(quota, pair));
  return quota.exactly ? length === quota.count : length >= quota.count;
}

/** The restrictions and requirements on one declaration (508.1c, 508.1d, 509.1b, 509.1c). */
export interface Constraints {
  readonly actors: ReadonlyMap<Id, Combatant>;
  readonly targets: ReadonlyMap<Id, Target>;
  /** How many actors may take part. */
  readonly most?: Limit;
  /** Whether there is any requirement at all. */
  readonly hasRequirements: boolean;
  readonly quotas?: readonly Quota[];
  /** Every restriction that forbids this pair, whatever else is declared. */
  obstacles(pair: Pair): readonly LazyRefusal[];
  /** The requirements that this pair obeys. */
  requirements(pair: Pair): readonly LazyRefusal[];
  hasCost(pair: Pair): boolean;
}

export function byId<T extends { readonly id: Id }>(items: readonly T[]): Map<Id, T> {
  const map = new Map<Id, T>();
  for (const item of items) map.set(item.id, item);
  return map;
}

export function grouped(pairs: readonly Pair[], by: keyof Pair): Map<Id, Pair[]> {
  const groups = new Map<Id, Pair[]>();
  for (const pair of pairs) {
    const group = groups.get(pair[by]);
    if (group) group.push(pair);
    else groups.set(pair[by], [pair]);
  }
  return groups;
}

/** The requirements that a declaration obeys. */
export function obeyed(constraints: Constraints, pairs: readonly Pair[]): LazyRefusal[] {
  return [
    ...pairs.flatMap((pair) => constraints.requirements(pair)),
    ...[...grouped(pairs, "actor").keys()].flatMap((id) => constraints.actors.get(id)?.requirements ?? []),
    ...[...grouped(pairs, "target").keys()].flatMap((id) => constraints.targets.get(id)?.requirements ?? []),
    ...(constraints.quotas ?? []).filter((quota) => isMet(quota, pairs)).map(({ why }) => why),
  ];
}

/** A restriction that a declaration as a whole disobeys, with the pairs that would have to go. */
export type Violation = { readonly why: LazyRefusal; readonly pairs: readonly Pair[] } & (
  | { readonly sort: "too many" }
  | { readonly sort: "too few"; readonly target: Id }
  | { readonly sort: "not alone"; readonly actor: Id }
  | { readonly sort: "too few others"; readonly actor: Id; readonly among: ReadonlySet<Id> }
);

function hasEnoughOthers(actor: Id, acting: Iterable<Id>, { count, among }: Combatant["needsOthers"][number]): boolean {
  let found = 0;
  for (const id of acting) if (id !== actor && among.has(id) && ++found >= count) return true;
  return false;
}

/** As in most combats: each actor is declared once, and nothing bounds it or its target. */
function isUnbounded({ most, actors, targets }: Constraints, pairs: readonly Pair[]): boolean {
  if (most || pairs.length > FEW_PAIRS) return false;
  return pairs.every(({ actor: id, target: other }, at) => {
    const [actor, target] = [actors.get(id), targets.get(other)];
    const isOnce = pairs.findIndex((each) => each.actor === id) === at;
    return (
      isOnce &&
      actor?.needsOthers.length === 0 &&
      actor.capacity.count > 0 &&
      !actor.alone &&
      !target?.min &&
      !target?.max
    );
  });
}

export function violations(constraints: Constraints, all: readonly Pair[]): Violation[] {
  const found: Violation[] = [];
  if (isUnbounded(constraints, all)) return found;
  const excess = (bound: Limit | undefined, groups: readonly (Pair | Pair[])[]): void => {
    if (bound && groups.length > bound.count)
      found.push({ sort: "too many", why: bound.why, pairs: groups.slice(bound.count).flat() });
  };
  const acting = grouped(all, "actor");
  excess(constraints.most, [...acting.values()]);
  for (const [actor, pairs] of acting) {
    const { capacity, needsOthers = [], alone } = constraints.actors.get(actor) ?? {};
    excess(capacity, pairs);
    if (alone && acting.size > 1) found.push({ sort: "not alone", actor, why: alone, pairs });
    for (const need of needsOthers) {
      if (!hasEnoughOthers(actor, acting.keys(), need))
        found.push({ sort: "too few others", actor, pairs, why: need.why, among: need.among });
    }
  }
  for (const [target, pairs] of grouped(all, "target")) {
    const { min, max } = constraints.targets.get(target) ?? {};
    excess(max, pairs);
    if (
      min &&
      (pairs.length < min.count || [...(min.among ?? [])].some((id) => !pairs.some(({ actor }) => actor === id)))
    )
      found.push({ sort: "too few", target, why: min.why, pairs });
  }
  return found;
}

export function tightest(bounds: readonly Limit[], take: "least" | "greatest"): Limit | undefined {
  if (bounds.length <= 1) return bounds[0];
  return bounds.toSorted((a, b) => (take === "least" ? a.count - b.count : b.count - a.count))[0];
}
