/**
 * 508.1d, 509.1c: the declaration that obeys the most requirements. It is a most profitable flow from creatures to what
 * they attack or block. A restriction that a flow can't express, such as menace, splits the search when it is broken.
 */

import { CouldNotTell } from "../could-not-tell.ts";
import { flatMap } from "../lists.ts";
import type { Id } from "../state/ids.ts";
import { type Constraints, grouped, obeyed, type Pair, type Violation, violations } from "./constraints.ts";
import { connect, type Edge, flowThrough, maximizeProfit, type Spend, vertex } from "./flow.ts";

/** How much work may be done in all. The problem is a hard one in general, so some limit there must be. */
const MOST_STEPS = 100_000_000;
/** To build an edge takes as long as to look at this many. */
const STEPS_TO_BUILD = 30;
// Each outweighs any number of those after it.
const FORCED = 2 ** 42;
const REQUIREMENT = 720 * 2 ** 12;
const PREFERRED = 2;

interface Option extends Pair {
  readonly profit: number;
}

/** What a branch of the search has settled: true for those that take part, false for those that don't. */
type Settled = ReadonlyMap<Id, boolean>;

/** The best flow, which may break a restriction on the whole. Undefined if what is settled can't be met. */
function relaxed(
  constraints: Constraints,
  options: readonly Option[],
  settled: Settled,
  spend: Spend,
): Pair[] | undefined {
  const [source, gate, sink] = [vertex(), vertex(), vertex()];
  const open = options.filter(({ actor, target }) => settled.get(actor) !== false && settled.get(target) !== false);
  const vertices = new Map(flatMap(open, ({ actor, target }) => [actor, target]).map((id) => [id, source]));
  for (const id of vertices.keys()) vertices.set(id, vertex());
  const forced = new Map<Id, { edge: Edge; count: number }>();
  connect(source, gate, constraints.most?.count ?? Infinity, 0);
  for (const [id, node] of vertices) {
    const bonus = settled.get(id) ? FORCED : 0;
    const [actor, target] = [constraints.actors.get(id), constraints.targets.get(id)];
    if (actor) {
      forced.set(id, { edge: connect(gate, node, 1, bonus + actor.requirements.length * REQUIREMENT), count: 1 });
      connect(source, node, actor.capacity.count - 1, 0);
    } else if (target) {
      const [min, max] = [target.min?.count ?? 1, target.max?.count ?? Infinity];
      // Each of the creatures that it needs earns a share of its requirements, which keeps the flow's score near the truth.
      const share = Math.ceil((target.requirements.length * REQUIREMENT) / min);
      forced.set(id, { edge: connect(node, sink, min, bonus + share), count: min });
      connect(node, sink, max - min, 0);
    }
  }
  const edges = open.map(({ actor, target, profit }) =>
    connect(vertices.get(actor) ?? source, vertices.get(target) ?? sink, 1, profit),
  );
  maximizeProfit([source, gate, sink, ...vertices.values()], source, sink, spend);
  for (const [id, takesPart] of settled) {
    const wanted = forced.get(id);
    if (takesPart && (!wanted || flowThrough(wanted.edge) < wanted.count)) return undefined;
  }
  return open.filter((_option, at) => {
    const edge = edges[at];
    return edge && flowThrough(edge) > 0;
  });
}

/** The requirements that a flow obeys, where a target with too few creatures counts only in part. */
function scoreOf(constraints: Constraints, pairs: readonly Pair[]): number {
  let unearned = 0;
  for (const [id, own] of grouped(pairs, "target")) {
    const { min, requirements = [] } = constraints.targets.get(id) ?? {};
    if (min && own.length < min.count) unearned += requirements.length * (1 - own.length / min.count);
  }
  return Math.floor(obeyed(constraints, pairs).length - unearned + 1e-6);
}

/** Describes each actor and target by its constraints. Two with the same description can stand in for each other. */
function signatures(constraints: Constraints, options: readonly Option[]): Map<Id, string> {
  const result = new Map<Id, string>();
  const needs = flatMap([...constraints.actors.values()], (actor) => actor.needsOthers.map((need) => need.among));
  const sets = [...new Set(needs)];
  const [byActor, byTarget] = [new Map<Id, string[]>(), new Map<Id, string[]>()];
  for (const { actor, target, profit } of options) {
    (byActor.get(actor) ?? byActor.set(actor, []).get(actor))?.push(`${target}:${profit}`);
    (byTarget.get(target) ?? byTarget.set(target, []).get(target))?.push(`${actor}:${profit}`);
  }
  for (const { id, capacity, requirements, needsOthers, alone } of constraints.actors.values()) {
    const own = needsOthers.map((need) => [need.count, sets.indexOf(need.among)]);
    const helps = sets.map((set) => Number(set.has(id))).join("");
    result.set(id, `a ${capacity.count} ${requirements.length} ${own} ${helps} ${Boolean(alone)} ${byActor.get(id)}`);
  }
  for (const { id, min, max, requirements } of constraints.targets.values()) {
    result.set(id, `t ${min?.count} ${max?.count} ${requirements.length} ${byTarget.get(id)}`);
  }
  return result;
}

/** The ways to mend a violation. Together they cover every legal declaration, up to swapping those that are alike. */
function branches(
  constraints: Constraints,
  violation: Violation,
  pairs: readonly Pair[],
  settled: Settled,
  alike: ReadonlyMap<Id, string>,
): Settled[] {
  const open = (id: Id): boolean => !settled.has(id);
  const setting = (ids: readonly Id[], value: boolean): Settled =>
    new Map([...settled, ...ids.map((id) => [id, value] as const)]);
  const eitherWay = (id: Id): Settled[] => [
    setting([id], true),
    setting(
      [...alike.keys()].filter((other) => open(other) && alike.get(other) === alike.get(id)),
      false,
    ),
  ];
  const acting = [...grouped(pairs, "actor").keys()];
  if (violation.sort === "too few") return open(violation.target) ? eitherWay(violation.target) : [];
  if (violation.sort === "too many") {
    const wide = acting.find((id) => open(id) && (constraints.actors.get(id)?.capacity.count ?? 1) > 1);
    return wide === undefined ? [] : eitherWay(wide);
  }
  if (open(violation.actor)) return eitherWay(violation.actor);
  if (violation.sort === "not alone") {
    const others = [...constraints.actors.keys()].filter((id) => id !== violation.actor);
    return others.some((id) => settled.get(id)) ? [] : [setting(others, false)];
  }
  const helper = [...violation.among].find((id) => open(id) && !acting.includes(id));
  return helper === undefined ? [] : eitherWay(helper);
}

function optionsOf(constraints: Constraints, preferred: readonly Pair[]): Option[] {
  const keys = new Set(preferred.map(({ actor, target }) => `${actor} ${target}`));
  return flatMap([...constraints.targets.values()], ({ id: target, min, max }) => {
    const own = flatMap([...constraints.actors.keys()], (actor): Option[] => {
      const pair = { actor, target };
      const liked = keys.size > 0 && keys.has(`${actor} ${target}`);
      // Nobody has to pay a cost in order to obey a requirement.
      if (constraints.obstacles(pair).length > 0 || (!liked && constraints.hasCost(pair))) return [];
      return [
        { actor, target, profit: constraints.requirements(pair).length * REQUIREMENT + (liked ? PREFERRED : -1) },
      ];
    });
    return Math.min(own.length, max?.count ?? Infinity) < (min?.count ?? 1) ? [] : own;
  });
}

/** Of targets that are alike, no more are needed than the actors could be paired with. */
function trimmed(constraints: Constraints, options: readonly Option[]): Option[] {
  const alike = signatures(constraints, options);
  const room = [...constraints.actors.values()].reduce((sum, actor) => sum + actor.capacity.count, 0);
  const seen = new Map<string | undefined, number>();
  const kept = new Set<Id>();
  for (const id of constraints.targets.keys()) {
    const count = seen.get(alike.get(id)) ?? 0;
    seen.set(alike.get(id), count + 1);
    if (count < room) kept.add(id);
  }
  return options.filter((option) => kept.has(option.target));
}

/** No declaration obeys more. It counts only whole targets, and so sees that an odd creature out earns nothing. */
function ceiling(constraints: Constraints, options: readonly Option[]): number {
  let [room, byActors] = [0, 0];
  for (const [id, own] of grouped(options, "actor")) {
    const { capacity, requirements = [] } = constraints.actors.get(id) ?? {};
    const counts = own.map((pair) => constraints.requirements(pair).length).sort((a, b) => b - a);
    const taken = counts.slice(0, capacity?.count);
    room += taken.length;
    byActors += taken.reduce((sum, count) => sum + count, requirements.length);
  }
  const byTargets: number[] = Array.from({ length: room + 1 }, () => 0);
  for (const id of grouped(options, "target").keys()) {
    const { min, requirements = [] } = constraints.targets.get(id) ?? {};
    const needs = min?.count ?? 1;
    for (let used = room; requirements.length > 0 && used >= needs; used--) {
      byTargets[used] = Math.max(byTargets[used] ?? 0, (byTargets[used - needs] ?? 0) + requirements.length);
    }
  }
  return byActors + (byTargets[room] ?? 0);
}

/** A declaration that breaks no restriction and obeys the most requirements, with little beyond the `preferred` pairs. */
export function bestDeclaration(constraints: Constraints, preferred: readonly Pair[]): readonly Pair[] {
  const options = trimmed(constraints, optionsOf(constraints, preferred));
  const alike = signatures(constraints, options);
  let best: { pairs: readonly Pair[]; score: number } = { pairs: [], score: -1 };
  const pending: { settled: Settled; atMost: number }[] = [
    { settled: new Map(), atMost: ceiling(constraints, options) },
  ];
  let steps = 0;
  const spend: Spend = (more) => {
    steps += more;
    if (steps > MOST_STEPS) throw new CouldNotTell({ search: "declaration", limit: MOST_STEPS, unit: "steps" });
  };
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.atMost <= best.score) continue;
    spend((options.length + alike.size) * STEPS_TO_BUILD);
    const pairs = relaxed(constraints, options, next.settled, spend);
    const score = pairs ? scoreOf(constraints, pairs) : -1;
    if (!pairs || score <= best.score) continue;
    const [violation] = violations(constraints, pairs);
    if (!violation) best = { pairs, score };
    else
      for (const settled of branches(constraints, violation, pairs, next.settled, alike).reverse())
        pending.push({ settled, atMost: Math.min(score, next.atMost) });
  }
  return best.pairs.map(({ actor, target }) => ({ actor, target }));
}
