/** Something that a player could pay mana with. */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Static } from "../../ir/static.ts";
import type { Context, Frame } from "../context.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { COSTS_MANA } from "./ability-facts.ts";
import type { Mask } from "./mask.ts";
import { maskOf } from "./mask.ts";
import type { Demand } from "./owed.ts";
import type { Picks } from "./picks.ts";
import type { ManaUnit, Provenance } from "./pool.ts";
import { poolOf } from "./pool.ts";
import type { Production } from "./predict.ts";

/** One mana, of any one type in the mask. Without provenance it is no mana, but a helper that stands in for one. */
export interface Slot {
  readonly mask: Mask;
  readonly provenance: Provenance | null;
}

export interface PlannedActivation {
  readonly frame: Frame;
  readonly ability: ActivatedAbility;
  /** The number to name for an X or an "any number" in its cost. */
  readonly number: number | null;
  readonly production: Production;
  /** What is given up for it, where its mana depends on that. */
  readonly picks?: Picks;
  /** How many symbols of its cost are paid with 2 life each. */
  readonly life: number;
}

export interface Supply {
  /** Of those in one group, only one can be used: they tap the same permanent. */
  readonly group: string;
  /** Those of one sort are interchangeable. */
  readonly sort: string;
  readonly slots: readonly Slot[];
  /** The mana that it costs. */
  readonly demands: readonly Demand[];
  /** Lower is preferred. Below 0 it is there to be used, whether or not something else would do. */
  readonly rank: number;
  readonly unit?: ManaUnit;
  /** One for each type, where the supply is one mana that can be of several types. */
  readonly activations?: readonly PlannedActivation[];
  readonly helper?: { readonly object: ObjectId; readonly by: Static<"helpsPay">["by"]; readonly ctx: Context };
}

/** Makes one supply of two ways to get one mana from a source that differ in nothing but its type. */
function joined(first: Supply, second: Supply): Supply | undefined {
  const [[one, more], [other, further]] = [first.slots, second.slots];
  if (!one || !other || more || further || first.group !== second.group || first.rank !== second.rank) return undefined;
  const [mine, theirs] = [first.activations?.[0], second.activations?.[0]];
  const isSame = mine?.ability === theirs?.ability && mine?.number === theirs?.number;
  const arePlain = first.rank < COSTS_MANA && !one.provenance?.terms && !other.provenance?.terms;
  if (!isSame && !arePlain) return undefined;
  const activations = [...(first.activations ?? []), ...(second.activations ?? [])];
  const { group, sort, demands, rank } = first;
  return {
    group,
    sort,
    slots: [{ mask: one.mask | other.mask, provenance: one.provenance }],
    demands,
    rank,
    activations,
  };
}

export function addSupply(supplies: Supply[], next: Supply): void {
  const last = supplies.at(-1);
  const both = last?.group === next.group ? joined(last, next) : undefined;
  if (both) supplies.pop();
  supplies.push(both ?? next);
}

export function poolSupplies(game: Game, player: PlayerId): Supply[] {
  return poolOf(game, player).map((unit, index) => ({
    group: `pool ${index}`,
    sort: `${unit.type} ${unit.snow} ${unit.terms ? unit.source : ""}`,
    slots: [{ mask: maskOf([unit.type]), provenance: unit }],
    demands: [],
    // Mana that comes with terms is the least use later, and coloured mana the most.
    rank: unit.terms && !unit.terms.keptUntil ? -3 : unit.type === "C" ? -2 : -1,
    unit,
  }));
}
