import { CouldNotTell } from "../could-not-tell.ts";
import { flatMap } from "../lists.ts";
import type { Id } from "../state/ids.ts";
import { type Constraints, countsFor, obeyed, type Pair, type Quota } from "./constraints.ts";
import { bestDeclaration } from "./solve.ts";

/**
 * 508.1d, 509.1c: requirements such as "must be blocked by an Eldrazi", which the search for the best declaration can't
 * express. Each way of obeying one can be expressed, so the search is made for every combination of ways.
 */

const MOST_COMBINATIONS = 4096;

/** Changes the constraints so that they reward one way of obeying a quota. */
type Way = (constraints: Constraints) => Constraints;

const IGNORED: Way = (constraints) => constraints;

function byBounding({ why, count, exactly }: Quota, id: Id): Way {
  const bound = { count, why };
  return (constraints) => {
    const old = constraints.targets.get(id);
    if (!old) return constraints;
    const min = old.min && old.min.count >= count ? old.min : bound;
    const max = exactly && (old.max?.count ?? Infinity) > count ? bound : old.max;
    return {
      ...constraints,
      targets: new Map(constraints.targets).set(id, { ...old, min, max, requirements: [...old.requirements, why] }),
    };
  };
}

function byOnePair({ why }: Quota, { actor, target }: Pair): Way {
  return (constraints) => ({
    ...constraints,
    requirements: (pair) => [
      ...constraints.requirements(pair),
      ...(pair.actor === actor && pair.target === target ? [why] : []),
    ],
  });
}

function waysOf(constraints: Constraints, quota: Quota, preferred: readonly Pair[]): Way[] {
  if (quota.target !== undefined && !quota.counts) return [byBounding(quota, quota.target)];
  const all = flatMap([...constraints.actors.keys()], (actor) =>
    [...constraints.targets.keys()].map((target) => ({ actor, target })),
  );
  return [...preferred, ...all.filter((pair) => !constraints.hasCost(pair))]
    .filter((pair) => countsFor(quota, pair) && constraints.obstacles(pair).length === 0)
    .map((pair) => byOnePair(quota, pair));
}

function* combinations(constraints: Constraints, [ways, ...rest]: readonly (readonly Way[])[]): Generator<Constraints> {
  if (!ways) yield constraints;
  else for (const way of ways) yield* combinations(way(constraints), rest);
}

/** A declaration that breaks no restriction and obeys the most requirements, quotas among them. */
export function bestWithQuotas(constraints: Constraints, preferred: readonly Pair[]): readonly Pair[] {
  const { quotas = [] } = constraints;
  if (quotas.length === 0) return bestDeclaration(constraints, preferred);
  const plain = { ...constraints, quotas: [] };
  let best = bestDeclaration(plain, preferred);
  const others = obeyed(plain, best).length;
  // A bound of exactly one can stand in the way only of other requirements.
  const isHarmless = others === 0 && quotas.every(({ exactly, count }) => exactly && count === 1);
  const ways = quotas.map((quota) => waysOf(plain, quota, preferred)).filter((own) => own.length > 0);
  let tried = 0;
  for (const each of combinations(plain, isHarmless ? ways : ways.map((own) => [...own, IGNORED]))) {
    const score = obeyed(constraints, best).length;
    if (score === others + ways.length) break;
    if (++tried > MOST_COMBINATIONS)
      throw new CouldNotTell({ search: "declaration", limit: MOST_COMBINATIONS, unit: "steps" });
    const pairs = bestDeclaration(each, preferred);
    if (obeyed(constraints, pairs).length > score) best = pairs;
  }
  return best;
}
