/** The distinct ways to pay, the preferred first. */

import type { Context } from "../context.ts";
import { CouldNotTell } from "../could-not-tell.ts";
import type { Game } from "../game.ts";
import { arePlain, capacityOf, type Plan, plainPlan, solve } from "./matching.ts";
import { type Demand, demandsOf, equivalentsOf, type ManaOwed, sizeOf } from "./owed.ts";
import type { Supply } from "./supply.ts";

const MOST_STEPS = 20_000;
const STEPS_TO_IMPROVE = 300;
const MOST_ALTERNATIVES = 200;

/** Gives up the least preferred supplies for as long as the others can pay, which leaves only what is needed. */
function bestPlan(game: Game, supplies: readonly Supply[], demands: readonly Demand[]): Plan | undefined {
  if (arePlain(supplies)) return plainPlan(game, supplies, demands);
  const budget = { steps: MOST_STEPS };
  let plan = solve(game, supplies, demands, budget);
  if (!plan && budget.steps < 0) throw new CouldNotTell({ search: "payment", limit: MOST_STEPS, unit: "steps" });
  if (!plan) return undefined;

  let kept = supplies;
  for (const supply of supplies.toReversed()) {
    if (supply.rank < 0) break;
    const others = kept.filter((each) => each !== supply);
    const without: Plan | undefined = plan.used.includes(supply)
      ? solve(game, others, demands, { steps: STEPS_TO_IMPROVE })
      : plan;
    if (without) [plan, kept] = [without, others];
  }
  return plan;
}

const keyOf = (supplies: readonly Supply[]): string =>
  supplies
    .map((supply) => supply.sort)
    .sort()
    .join("|");

/** Every other plan makes do with fewer of some sort of supply that this one uses. */
function* plansAmong(game: Game, all: readonly Supply[], demands: readonly Demand[]): Generator<Plan> {
  const queue = [all];
  const tried = new Set<string>();
  const found = new Set<string>();
  let isPartial = false;
  for (const supplies of queue) {
    const plan = bestPlan(game, supplies, demands);
    if (!plan) continue;
    const key = keyOf(plan.used);
    if (!found.has(key)) yield plan;
    found.add(key);
    for (const sort of new Set(plan.used.map((supply) => supply.sort).reverse())) {
      const isOfSort = (supply: Supply): boolean => supply.sort === sort;
      const allowed = plan.used.filter(isOfSort).slice(0, -1);
      const fewer = supplies.filter((supply) => !isOfSort(supply) || allowed.includes(supply));
      if (tried.has(keyOf(fewer))) continue;
      isPartial = tried.size >= MOST_ALTERNATIVES;
      if (isPartial) break;
      tried.add(keyOf(fewer));
      queue.push(fewer);
    }
  }
  if (isPartial) throw new CouldNotTell({ search: "payment", limit: MOST_ALTERNATIVES, unit: "sets of sources" });
}

/** Phyrexian symbols in the owed are paid with mana. */
export function* plansFor(ctx: Context, owed: ManaOwed, supplies: readonly Supply[]): Generator<Plan, undefined> {
  const capacity = capacityOf(supplies);
  for (const mana of equivalentsOf(owed.mana)) {
    if (sizeOf(mana, ctx.x) <= capacity) yield* plansAmong(ctx.game, supplies, demandsOf(ctx, { ...owed, mana }));
  }
}

/** The first of `plansFor`, without the work of preparing for the others. */
export function firstPlanFor(ctx: Context, owed: ManaOwed, supplies: readonly Supply[]): Plan | undefined {
  if (!arePlain(supplies) || equivalentsOf(owed.mana).length > 1) return plansFor(ctx, owed, supplies).next().value;
  return sizeOf(owed.mana, ctx.x) <= supplies.length ? plainPlan(ctx.game, supplies, demandsOf(ctx, owed)) : undefined;
}

/** True only if there is a plan. It does not search far. */
export function hasAnyPlan(ctx: Context, owed: ManaOwed, supplies: readonly Supply[]): boolean {
  const [mana] = equivalentsOf(owed.mana);
  if (!mana || sizeOf(mana, ctx.x) > capacityOf(supplies)) return false;
  return solve(ctx.game, supplies, demandsOf(ctx, { ...owed, mana }), { steps: STEPS_TO_IMPROVE }) !== undefined;
}
