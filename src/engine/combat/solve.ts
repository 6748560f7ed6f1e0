/**
 * 508.1d, 509.1c: the declaration that obeys the most requirements. It is a most profitable flow from creatures to what
 * they attack or block. A restriction that a flow can't express, such as menace, splits the search when it is broken.
 */

import { CouldNotTell } from "../could-not-tell.ts";
import { flatMap } from "../lists.ts";
import type { Id } from "../state/ids.ts";
import { connect, flowThrough, junction, maximizeProfit, type Pipe, type Spend } from "./flow.ts";
import { type Breach, breaches, grouped, obeyed, type Pair, type Puzzle } from "./puzzle.ts";

/** How much work may be done in all. The problem is a hard one in general, so some limit there must be. */
const MOST_STEPS = 100_000_000;
/** To build a pipe takes as long as to look at this many. */
const STEPS_TO_BUILD = 30;
// Each outweighs any number of those after it.
const FORCED = 2 ** 42;
const DUTY = 720 * 2 ** 12;
const PREFERRED = 2;

interface Option extends Pair {
  readonly profit: number;
}

/** What a branch of the search has settled: true for those that take part, false for those that don't. */
type Settled = ReadonlyMap<Id, boolean>;

/** The best flow, which may break a restriction on the whole. Undefined if what is settled can't be met. */
function relaxed(puzzle: Puzzle, options: readonly Option[], settled: Settled, spend: Spend): Pair[] | undefined {
  const [source, gate, sink] = [junction(), junction(), junction()];
  const open = options.filter(({ actor, target }) => settled.get(actor) !== false && settled.get(target) !== false);
  const junctions = new Map(flatMap(open, ({ actor, target }) => [actor, target]).map((id) => [id, source]));
  for (const id of junctions.keys()) junctions.set(id, junction());
  const forced = new Map<Id, { pipe: Pipe; count: number }>();
  connect(source, gate, puzzle.most?.count ?? Infinity, 0);
  for (const [id, node] of junctions) {
    const bonus = settled.get(id) ? FORCED : 0;
    const [actor, target] = [puzzle.actors.get(id), puzzle.targets.get(id)];
    if (actor) {
      forced.set(id, { pipe: connect(gate, node, 1, bonus + actor.duties.length * DUTY), count: 1 });
      connect(source, node, actor.capacity.count - 1, 0);
    } else if (target) {
      const [min, max] = [target.min?.count ?? 1, target.max?.count ?? Infinity];
      // Each of the creatures that it needs earns a share of its requirements, which keeps the flow's score near the truth.
      const share = Math.ceil((target.duties.length * DUTY) / min);
      forced.set(id, { pipe: connect(node, sink, min, bonus + share), count: min });
      connect(node, sink, max - min, 0);
    }
  }
  const pipes = open.map(({ actor, target, profit }) =>
    connect(junctions.get(actor) ?? source, junctions.get(target) ?? sink, 1, profit),
  );
  maximizeProfit([source, gate, sink, ...junctions.values()], source, sink, spend);
  for (const [id, takesPart] of settled) {
    const wanted = forced.get(id);
    if (takesPart && (!wanted || flowThrough(wanted.pipe) < wanted.count)) return undefined;
  }
  return open.filter((_option, at) => {
    const pipe = pipes[at];
    return pipe && flowThrough(pipe) > 0;
  });
}

/** The requirements that a flow obeys, where a target with too few creatures counts only in part. */
function scoreOf(puzzle: Puzzle, pairs: readonly Pair[]): number {
  let unearned = 0;
  for (const [id, own] of grouped(pairs, "target")) {
    const { min, duties = [] } = puzzle.targets.get(id) ?? {};
    if (min && own.length < min.count) unearned += duties.length * (1 - own.length / min.count);
  }
  return Math.floor(obeyed(puzzle, pairs).length - unearned + 1e-6);
}

/** Those with the same signature can stand in for each other. */
function signatures(puzzle: Puzzle, options: readonly Option[]): Map<Id, string> {
  const result = new Map<Id, string>();
  const needs = flatMap([...puzzle.actors.values()], (actor) => actor.company.map((need) => need.among));
  const sets = [...new Set(needs)];
  const [byActor, byTarget] = [new Map<Id, string[]>(), new Map<Id, string[]>()];
  for (const { actor, target, profit } of options) {
    (byActor.get(actor) ?? byActor.set(actor, []).get(actor))?.push(`${target}:${profit}`);
    (byTarget.get(target) ?? byTarget.set(target, []).get(target))?.push(`${actor}:${profit}`);
  }
  for (const { id, capacity, duties, company, alone } of puzzle.actors.values()) {
    const own = company.map((need) => [need.count, sets.indexOf(need.among)]);
    const helps = sets.map((set) => Number(set.has(id))).join("");
    result.set(id, `a ${capacity.count} ${duties.length} ${own} ${helps} ${Boolean(alone)} ${byActor.get(id)}`);
  }
  for (const { id, min, max, duties } of puzzle.targets.values()) {
    result.set(id, `t ${min?.count} ${max?.count} ${duties.length} ${byTarget.get(id)}`);
  }
  return result;
}

/** The ways to mend a breach. Together they cover every legal declaration, up to swapping those that are alike. */
function branches(
  puzzle: Puzzle,
  breach: Breach,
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
  if (breach.sort === "too few") return open(breach.target) ? eitherWay(breach.target) : [];
  if (breach.sort === "too many") {
    const wide = acting.find((id) => open(id) && (puzzle.actors.get(id)?.capacity.count ?? 1) > 1);
    return wide === undefined ? [] : eitherWay(wide);
  }
  if (open(breach.actor)) return eitherWay(breach.actor);
  if (breach.sort === "not alone") {
    const others = [...puzzle.actors.keys()].filter((id) => id !== breach.actor);
    return others.some((id) => settled.get(id)) ? [] : [setting(others, false)];
  }
  const helper = [...breach.among].find((id) => open(id) && !acting.includes(id));
  return helper === undefined ? [] : eitherWay(helper);
}

function optionsOf(puzzle: Puzzle, preferred: readonly Pair[]): Option[] {
  const keys = new Set(preferred.map(({ actor, target }) => `${actor} ${target}`));
  return flatMap([...puzzle.targets.values()], ({ id: target, min, max }) => {
    const own = flatMap([...puzzle.actors.keys()], (actor): Option[] => {
      const pair = { actor, target };
      const liked = keys.size > 0 && keys.has(`${actor} ${target}`);
      // Nobody has to pay a cost in order to obey a requirement.
      if (puzzle.obstacles(pair).length > 0 || (!liked && puzzle.hasCost(pair))) return [];
      return [{ actor, target, profit: puzzle.duties(pair).length * DUTY + (liked ? PREFERRED : -1) }];
    });
    return Math.min(own.length, max?.count ?? Infinity) < (min?.count ?? 1) ? [] : own;
  });
}

/** Of targets that are alike, no more are needed than the actors could be paired with. */
function trimmed(puzzle: Puzzle, options: readonly Option[]): Option[] {
  const alike = signatures(puzzle, options);
  const room = [...puzzle.actors.values()].reduce((sum, actor) => sum + actor.capacity.count, 0);
  const seen = new Map<string | undefined, number>();
  const kept = new Set<Id>();
  for (const id of puzzle.targets.keys()) {
    const count = seen.get(alike.get(id)) ?? 0;
    seen.set(alike.get(id), count + 1);
    if (count < room) kept.add(id);
  }
  return options.filter((option) => kept.has(option.target));
}

/** No declaration obeys more. It counts only whole targets, and so sees that an odd creature out earns nothing. */
function ceiling(puzzle: Puzzle, options: readonly Option[]): number {
  let [room, byActors] = [0, 0];
  for (const [id, own] of grouped(options, "actor")) {
    const { capacity, duties = [] } = puzzle.actors.get(id) ?? {};
    const counts = own.map((pair) => puzzle.duties(pair).length).sort((a, b) => b - a);
    const taken = counts.slice(0, capacity?.count);
    room += taken.length;
    byActors += taken.reduce((sum, count) => sum + count, duties.length);
  }
  const byTargets: number[] = Array.from({ length: room + 1 }, () => 0);
  for (const id of grouped(options, "target").keys()) {
    const { min, duties = [] } = puzzle.targets.get(id) ?? {};
    const needs = min?.count ?? 1;
    for (let used = room; duties.length > 0 && used >= needs; used--) {
      byTargets[used] = Math.max(byTargets[used] ?? 0, (byTargets[used - needs] ?? 0) + duties.length);
    }
  }
  return byActors + (byTargets[room] ?? 0);
}

/** A declaration that breaks no restriction and obeys the most requirements, with little beyond the `preferred` pairs. */
export function bestDeclaration(puzzle: Puzzle, preferred: readonly Pair[]): readonly Pair[] {
  const options = trimmed(puzzle, optionsOf(puzzle, preferred));
  const alike = signatures(puzzle, options);
  let best: { pairs: readonly Pair[]; score: number } = { pairs: [], score: -1 };
  const pending: { settled: Settled; atMost: number }[] = [{ settled: new Map(), atMost: ceiling(puzzle, options) }];
  let steps = 0;
  const spend: Spend = (more) => {
    steps += more;
    if (steps > MOST_STEPS) throw new CouldNotTell({ search: "declaration", limit: MOST_STEPS, unit: "steps" });
  };
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.atMost <= best.score) continue;
    spend((options.length + alike.size) * STEPS_TO_BUILD);
    const pairs = relaxed(puzzle, options, next.settled, spend);
    const score = pairs ? scoreOf(puzzle, pairs) : -1;
    if (!pairs || score <= best.score) continue;
    const [breach] = breaches(puzzle, pairs);
    if (!breach) best = { pairs, score };
    else
      for (const settled of branches(puzzle, breach, pairs, next.settled, alike).reverse())
        pending.push({ settled, atMost: Math.min(score, next.atMost) });
  }
  return best.pairs.map(({ actor, target }) => ({ actor, target }));
}
