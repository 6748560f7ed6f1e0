import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Game } from "../game.ts";
import { solve } from "./matching.ts";
import type { Demand, ManaOwed } from "./owed.ts";
import type { Supply } from "./supply.ts";

// Mana without terms is matched without a look at the game.
const NO_GAME = {} as Game;
const OWED: ManaOwed = { mana: [], purpose: { for: "other" }, rest: [] };
const PLAIN = { source: null, snow: false, terms: null };

interface Way {
  readonly costs: readonly number[];
  readonly makes: readonly number[];
}

const demand = (accepted: number): Demand => ({ owed: OWED, symbol: "typed", shown: accepted, accepted });

function suppliesOf(sources: readonly (readonly Way[])[]): Supply[] {
  return sources.flatMap((ways, source) =>
    ways.map((way) => ({
      group: `${source}`,
      sort: JSON.stringify(way),
      slots: way.makes.map((mask) => ({ mask, provenance: PLAIN })),
      demands: way.costs.map(demand),
      rank: 0,
    })),
  );
}

/** Every pool that can be left after paying. */
function leftAfter(pool: readonly number[], [cost, ...costs]: readonly number[]): (readonly number[])[] {
  if (cost === undefined) return [pool];
  return pool.flatMap((mana, at) => (mana & cost ? leftAfter(pool.toSpliced(at, 1), costs) : []));
}

/** Tries every order of every way with every payment. */
function byTryingAll(sources: readonly (readonly Way[])[], pool: readonly number[], cost: readonly number[]): boolean {
  if (leftAfter(pool, cost).length > 0) return true;
  return sources.some((ways, at) =>
    ways.some(({ costs, makes }) =>
      leftAfter(pool, costs).some((left) => byTryingAll(sources.toSpliced(at, 1), [...left, ...makes], cost)),
    ),
  );
}

describe("matching mana to a cost", () => {
  const someTypes = fc.integer({ min: 1, max: 7 });
  const way = fc.record({
    costs: fc.oneof(fc.constant([]), fc.array(someTypes, { maxLength: 2 })),
    makes: fc.array(fc.constantFrom(1, 2, 4), { minLength: 1, maxLength: 2 }),
  });
  const sources = fc.array(fc.array(way, { minLength: 1, maxLength: 2 }), { maxLength: 4 });

  it("finds a payment exactly when trying everything does", () => {
    fc.assert(
      fc.property(sources, fc.array(someTypes, { maxLength: 4 }), (all, cost) => {
        const plan = solve(NO_GAME, suppliesOf(all), cost.map(demand), { steps: Infinity });
        expect(plan !== undefined).toBe(byTryingAll(all, [], cost));
        expect(new Set(plan?.used.map((supply) => supply.group)).size).toBe(plan?.used.length ?? 0);
      }),
      { numRuns: 2000, seed: 1 },
    );
  });
});
