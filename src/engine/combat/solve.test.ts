import { expect, test } from "vitest";
import { LimitReached, refusal } from "../illegal.ts";
import { randomBelow, seeded } from "../state/random.ts";
import { type Combatant, type Constraints, obeyed, type Pair, type Target, violations } from "./constraints.ts";
import { bestDeclaration } from "./solve.ts";

const why = () => refusal("A reason.");

/** A small constraints with every sort of restriction and requirement. */
function randomPuzzle(seed: number): Constraints {
  const holder = { random: seeded(seed) };
  const below = (bound: number) => randomBelow(holder, bound);
  const rarely = <T>(value: T) => (below(4) === 0 ? value : undefined);
  const requirements = () => Array.from({ length: Math.max(0, below(4) - 1) }, () => why);
  const actorIds = [10, 11, 12, 13].slice(0, 2 + below(3));
  const targetIds = [20, 21, 22].slice(0, 1 + below(3));
  const actorOf = (id: number): Combatant => ({
    id,
    capacity: { count: rarely(2) ?? 1, why },
    requirements: requirements(),
    needsOthers: rarely([{ count: 1 + below(2), why, among: new Set(actorIds.filter(() => below(4) > 0)) }]) ?? [],
    alone: rarely(rarely(why)),
  });
  const targetOf = (id: number): Target => ({
    id,
    min: below(2) === 0 ? { count: 2 + below(2), why } : undefined,
    max: rarely({ count: 1 + below(2), why }),
    requirements: requirements(),
  });
  const pairs = new Map(
    actorIds.flatMap((actor) =>
      targetIds.map(
        (target) =>
          [`${actor} ${target}`, { barred: below(5) === 0, requirements: rarely(requirements()) ?? [] }] as const,
      ),
    ),
  );
  return {
    actors: new Map(actorIds.map((id) => [id, actorOf(id)])),
    targets: new Map(targetIds.map((id) => [id, targetOf(id)])),
    most: rarely({ count: 1 + below(2), why }),
    hasRequirements: true,
    obstacles: ({ actor, target }) => (pairs.get(`${actor} ${target}`)?.barred ? [why] : []),
    requirements: ({ actor, target }) => pairs.get(`${actor} ${target}`)?.requirements ?? [],
    hasCost: () => false,
  };
}

function mostByTryingAll(constraints: Constraints): number {
  const pairs = [...constraints.actors.keys()]
    .flatMap((actor) => [...constraints.targets.keys()].map((target): Pair => ({ actor, target })))
    .filter((pair) => constraints.obstacles(pair).length === 0);
  let most = 0;
  for (let set = 0; set < 2 ** pairs.length; set++) {
    const chosen = pairs.filter((_pair, at) => set & (1 << at));
    const count = obeyed(constraints, chosen).length;
    if (count > most && violations(constraints, chosen).length === 0) most = count;
  }
  return most;
}

test("the best declaration is legal, and obeys as many requirements as any legal one", () => {
  for (let seed = 0; seed < 300; seed++) {
    const constraints = randomPuzzle(seed);
    const best = bestDeclaration(constraints, []);
    expect(violations(constraints, best), `seed ${seed}`).toEqual([]);
    expect(obeyed(constraints, best).length, `seed ${seed}`).toBe(mostByTryingAll(constraints));
  }
});

test("a declaration that is too hard stops at the work limit", () => {
  const holder = { random: seeded(1) };
  const actors = Array.from(
    { length: 101 },
    (_, at): Combatant => ({ id: 10 + at, capacity: { count: 1, why }, requirements: [why], needsOthers: [] }),
  );
  const targets = Array.from(
    { length: 1000 },
    (_, at): Target => ({ id: 200 + at, min: { count: 3, why }, requirements: [why] }),
  );
  // Each attacker can be blocked by only three of the creatures, which makes it a problem of packing sets.
  const open = new Set(targets.flatMap(({ id }) => [0, 1, 2].map(() => `${10 + randomBelow(holder, 101)} ${id}`)));
  const constraints: Constraints = {
    actors: new Map(actors.map((each) => [each.id, each])),
    targets: new Map(targets.map((each) => [each.id, each])),
    hasRequirements: true,
    obstacles: ({ actor, target }) => (open.has(`${actor} ${target}`) ? [] : [why]),
    requirements: () => [],
    hasCost: () => false,
  };
  expect(() => bestDeclaration(constraints, [])).toThrow(LimitReached);
}, 30_000);
