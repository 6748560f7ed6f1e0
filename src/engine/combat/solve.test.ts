import { expect, test } from "vitest";
import { LimitReached, refusal } from "../illegal.ts";
import { randomBelow, seeded } from "../state/random.ts";
import { type Actor, breaches, obeyed, type Pair, type Puzzle, type Target } from "./puzzle.ts";
import { bestDeclaration } from "./solve.ts";

const why = () => refusal("A reason.");

/** A small puzzle with every sort of restriction and requirement. */
function randomPuzzle(seed: number): Puzzle {
  const holder = { random: seeded(seed) };
  const below = (bound: number) => randomBelow(holder, bound);
  const rarely = <T>(value: T) => (below(4) === 0 ? value : undefined);
  const duties = () => Array.from({ length: Math.max(0, below(4) - 1) }, () => why);
  const actorIds = [10, 11, 12, 13].slice(0, 2 + below(3));
  const targetIds = [20, 21, 22].slice(0, 1 + below(3));
  const actorOf = (id: number): Actor => ({
    id,
    capacity: { count: rarely(2) ?? 1, why },
    duties: duties(),
    company: rarely([{ count: 1 + below(2), why, among: new Set(actorIds.filter(() => below(4) > 0)) }]) ?? [],
    alone: rarely(rarely(why)),
  });
  const targetOf = (id: number): Target => ({
    id,
    min: below(2) === 0 ? { count: 2 + below(2), why } : undefined,
    max: rarely({ count: 1 + below(2), why }),
    duties: duties(),
  });
  const pairs = new Map(
    actorIds.flatMap((actor) =>
      targetIds.map(
        (target) => [`${actor} ${target}`, { barred: below(5) === 0, duties: rarely(duties()) ?? [] }] as const,
      ),
    ),
  );
  return {
    actors: new Map(actorIds.map((id) => [id, actorOf(id)])),
    targets: new Map(targetIds.map((id) => [id, targetOf(id)])),
    most: rarely({ count: 1 + below(2), why }),
    hasDuties: true,
    obstacles: ({ actor, target }) => (pairs.get(`${actor} ${target}`)?.barred ? [why] : []),
    duties: ({ actor, target }) => pairs.get(`${actor} ${target}`)?.duties ?? [],
    hasCost: () => false,
  };
}

function mostByTryingAll(puzzle: Puzzle): number {
  const pairs = [...puzzle.actors.keys()]
    .flatMap((actor) => [...puzzle.targets.keys()].map((target): Pair => ({ actor, target })))
    .filter((pair) => puzzle.obstacles(pair).length === 0);
  let most = 0;
  for (let set = 0; set < 2 ** pairs.length; set++) {
    const chosen = pairs.filter((_pair, at) => set & (1 << at));
    const count = obeyed(puzzle, chosen).length;
    if (count > most && breaches(puzzle, chosen).length === 0) most = count;
  }
  return most;
}

test("the best declaration is legal, and obeys as many requirements as any legal one", () => {
  for (let seed = 0; seed < 300; seed++) {
    const puzzle = randomPuzzle(seed);
    const best = bestDeclaration(puzzle, []);
    expect(breaches(puzzle, best), `seed ${seed}`).toEqual([]);
    expect(obeyed(puzzle, best).length, `seed ${seed}`).toBe(mostByTryingAll(puzzle));
  }
});

test("a puzzle that is too hard stops at the work limit", () => {
  const holder = { random: seeded(1) };
  const actors = Array.from(
    { length: 101 },
    (_, at): Actor => ({ id: 10 + at, capacity: { count: 1, why }, duties: [why], company: [] }),
  );
  const targets = Array.from(
    { length: 1000 },
    (_, at): Target => ({ id: 200 + at, min: { count: 3, why }, duties: [why] }),
  );
  // Each attacker can be blocked by only three of the creatures, which makes it a problem of packing sets.
  const open = new Set(targets.flatMap(({ id }) => [0, 1, 2].map(() => `${10 + randomBelow(holder, 101)} ${id}`)));
  const puzzle: Puzzle = {
    actors: new Map(actors.map((each) => [each.id, each])),
    targets: new Map(targets.map((each) => [each.id, each])),
    hasDuties: true,
    obstacles: ({ actor, target }) => (open.has(`${actor} ${target}`) ? [] : [why]),
    duties: () => [],
    hasCost: () => false,
  };
  expect(() => bestDeclaration(puzzle, [])).toThrow(LimitReached);
}, 30_000);
