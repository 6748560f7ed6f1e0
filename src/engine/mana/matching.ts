/** Whether some supplies can pay some demands: bipartite matching, inside a bounded search over the supplies that branch. */

import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import { FROM_NOWHERE } from "./enough.ts";
import { canBeSpentOn, canMeet, type Demand } from "./owed.ts";
import type { Slot, Supply } from "./supply.ts";

export interface Assignment {
  readonly supply: Supply;
  readonly slot: Slot;
  readonly demand: Demand;
  /** The supply whose cost the demand is part of, or null for the owed itself. */
  readonly for: Supply | null;
}

export interface Plan {
  /** Those that cost mana come last, in the order in which they are activated. */
  readonly used: readonly Supply[];
  readonly assignments: readonly Assignment[];
}

/** One mana that can come from any one of these. */
type Offer = readonly Pick<Assignment, "supply" | "slot">[];
type Need = Pick<Assignment, "demand" | "for">;

/** How many steps of search are left. Below 0, a failure to find a plan proves nothing. */
export interface Budget {
  steps: number;
}

function pays(game: Game, { mask, provenance }: Slot, need: Need): boolean {
  const { demand } = need;
  if (!provenance) return need.for === null && (demand.symbol === "generic" || (mask & demand.shown) !== 0);
  if (!(mask & demand.accepted) || (demand.symbol === "snow" && !provenance.snow)) return false;
  if (demand.from && (provenance.source === null ? provenance !== FROM_NOWHERE : !demand.from(provenance.source)))
    return false;
  return canMeet(game, provenance, demand);
}

function isOffered(offers: readonly Offer[], { demand }: Need): boolean {
  if (demand.symbol !== "typed") return true;
  for (const offer of offers)
    for (const { slot } of offer) if (slot.mask & (demand.accepted | demand.shown)) return true;
  return false;
}

/** Earlier offers are used before later ones. Those in `order` are activated in that order, before any others that cost mana. */
function match(
  game: Game,
  offers: readonly Offer[],
  needs: readonly Need[],
  order: readonly Supply[],
): Assignment[] | undefined {
  if (offers.length < needs.length || !needs.every((need) => isOffered(offers, need))) return undefined;
  const inTime = (supply: Supply, need: Need): boolean => {
    if (need.for === null || supply.demands.length === 0) return true;
    const [made, spent] = [order.indexOf(supply), order.indexOf(need.for)];
    return supply !== need.for && (spent < 0 || (made >= 0 && made < spent));
  };
  const wayTo = (need: Need, offer: Offer): Offer[number] | undefined => {
    for (const way of offer) if (pays(game, way.slot, need) && inTime(way.supply, need)) return way;
    return undefined;
  };
  const taken = needs.map((): Assignment | undefined => undefined);
  const holders = needs.map((): Offer | undefined => undefined);
  // What a failed attempt has seen leads nowhere until some attempt succeeds, which begins a new round.
  const seenIn = needs.map(() => -1);
  let round = 0;
  const place = (offer: Offer, displacing: boolean): boolean => {
    for (let at = 0; at < needs.length; at++) {
      const need = needs[at];
      const holder = holders[at];
      if (!need || (holder !== undefined) !== displacing || seenIn[at] === round) continue;
      const way = wayTo(need, offer);
      if (!way) continue;
      seenIn[at] = round;
      if (holder && !place(holder, false)) continue;
      holders[at] = offer;
      taken[at] = { supply: way.supply, slot: way.slot, demand: need.demand, for: need.for };
      return true;
    }
    return !displacing && place(offer, true);
  };
  for (const offer of offers) if (round < needs.length && place(offer, false)) round++;
  return round === needs.length ? taken.filter((each) => each !== undefined) : undefined;
}

/** Each is one mana at no cost, and none excludes another. Matching alone then finds the best plan. */
export function arePlain(supplies: readonly Supply[]): boolean {
  let group = "";
  for (const supply of supplies) {
    if (supply.slots.length !== 1 || supply.demands.length > 0 || supply.group === group) return false;
    group = supply.group;
  }
  // Only those of different ranks can be of one group without being neighbours.
  return (
    supplies[0]?.rank === supplies.at(-1)?.rank || new Set(supplies.map((each) => each.group)).size === supplies.length
  );
}

/** For supplies that `arePlain`. */
export function plainPlan(game: Game, supplies: readonly Supply[], demands: readonly Demand[]): Plan | undefined {
  const offers = supplies.map((supply) => supply.slots.map((slot) => ({ supply, slot })));
  const assignments = match(
    game,
    offers,
    demands.map((demand) => ({ demand, for: null })),
    [],
  );
  return (
    assignments && {
      used: supplies.filter((supply) => assignments.some((each) => each.supply === supply)),
      assignments,
    }
  );
}

type Group = readonly Supply[];

const net = (supply: Supply | null): number => (supply ? supply.slots.length - supply.demands.length : 0);
export const mostOf = (group: Group): number => group.reduce((most, supply) => Math.max(most, net(supply)), 0);
const isCostly = (supply: Supply): boolean => supply.demands.length > 0;

/** The group's first mana, its second and so on, each from any of its supplies. For one mana at no cost this is exact. */
function offersOf(group: Group): Offer[] {
  const offers: Offer[number][][] = [];
  for (const supply of group) {
    let at = 0;
    for (const slot of supply.slots) {
      if (at === offers.length) offers.push([]);
      offers[at++]?.push({ supply, slot });
    }
  }
  return offers;
}

export function groupsOf(supplies: readonly Supply[]): Group[] {
  const groups = new Map<string, Supply[]>();
  for (const supply of supplies) {
    const group = groups.get(supply.group);
    if (group) group.push(supply);
    else groups.set(supply.group, [supply]);
  }
  return [...groups.values()];
}

/** The most mana that the supplies could leave to be spent. */
export function capacityOf(supplies: readonly Supply[]): number {
  return groupsOf(supplies).reduce((sum, group) => sum + mostOf(group), 0);
}

function branches(group: Group): boolean {
  return group.some(isCostly) || (group.length > 1 && group.some((supply) => supply.slots.length > 1));
}

/** Without those whose mana can be spent on none of this (106.6), which would only widen the search. */
function spendable(game: Game, supplies: Group, demands: readonly Demand[]): Group {
  if (!supplies.some(({ slots }) => slots.some(({ provenance }) => provenance?.terms?.only))) return supplies;
  const debts = [...new Set([...demands, ...flatMap(supplies, (supply) => supply.demands)].map(({ owed }) => owed))];
  return supplies.filter(({ slots }) =>
    slots.some(({ provenance }) => !provenance || debts.some((owed) => canBeSpentOn(game, provenance, owed))),
  );
}

export function solve(
  game: Game,
  supplies: readonly Supply[],
  demands: readonly Demand[],
  budget: Budget,
): Plan | undefined {
  const groups = groupsOf(spendable(game, supplies, demands));
  const fixed = groups.filter((group) => !branches(group));
  const fixedOffers = flatMap(fixed, offersOf);
  const ownNeeds = demands.map((demand): Need => ({ demand, for: null }));
  const matchWith = (chosen: Group, open: readonly Group[], order: Group): Assignment[] | undefined => {
    budget.steps--;
    const needs: Need[] = [];
    const offers = fixedOffers.slice();
    for (const supply of chosen) {
      for (const demand of supply.demands) needs.push({ demand, for: supply });
      for (const slot of supply.slots) offers.push([{ supply, slot }]);
    }
    for (const need of ownNeeds) needs.push(need);
    for (const group of open) for (const offer of offersOf(group)) offers.push(offer);
    return match(game, offers, needs, order);
  };

  const arrange = (chosen: Group, order: Group): Plan | undefined => {
    const assignments = budget.steps < 0 ? undefined : matchWith(chosen, [], order);
    if (!assignments) return undefined;
    const waiting = chosen.filter((supply) => isCostly(supply) && !order.includes(supply));
    if (waiting.length === 0) {
      const free = supplies.filter((supply) => !isCostly(supply) && assignments.some((each) => each.supply === supply));
      return { used: [...free, ...order], assignments };
    }
    for (const next of waiting) {
      const plan = arrange(chosen, [...order, next]);
      if (plan) return plan;
    }
    return undefined;
  };

  const decide = (chosen: Group, open: readonly Group[]): Plan | undefined => {
    const most =
      fixedOffers.length +
      chosen.reduce((sum, each) => sum + net(each), 0) +
      open.reduce((sum, each) => sum + mostOf(each), 0);
    if (most < demands.length) return undefined;
    const plan = arrange(chosen, []);
    const [group, ...others] = open;
    if (plan || !group || budget.steps < 0 || !matchWith(chosen, open, [])) return plan;
    const options = [...(group.every(isCostly) ? [null] : []), ...group].sort((a, b) => net(b) - net(a));
    for (const option of options) {
      // To pass one over is to pass over all that are like it.
      const rest = option ? others : others.filter((other) => other.length > 1 || other[0]?.sort !== group[0]?.sort);
      const found = decide(option ? [...chosen, option] : chosen, rest);
      if (found) return found;
    }
    return undefined;
  };

  return decide([], groups.filter(branches));
}
