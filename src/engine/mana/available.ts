/** The most and the least mana that a player's sources come to, which settles most payments without a plan. */

import { possiblyInForce } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import type { PlayerId } from "../state/ids.ts";
import { COSTS_MANA } from "./ability-facts.ts";
import { hasEnoughMana } from "./enough.ts";
import type { Mask } from "./mask.ts";
import { groupsOf, mostOf } from "./matching.ts";
import type { ManaNeed } from "./need.ts";
import { covers } from "./need.ts";
import type { ManaSource } from "./sources.ts";
import { manaSourcesOf } from "./sources.ts";
import type { Slot } from "./supply.ts";
import { addSupply, poolSupplies } from "./supply.ts";

export interface AvailableMana {
  /** What is left at most once the abilities' own costs are paid. Infinite if there is no telling. */
  readonly most: number;
  /** Each mana that might be made, as the types that it might be. */
  readonly possible: readonly Mask[];
  /** Each mana that is there to be had for no more than tapping, as the types among which the player can choose. */
  readonly sure: readonly Mask[];
}

const UNLIMITED: AvailableMana = { most: Infinity, possible: [], sure: [] };

const isUnrestricted = ({ provenance }: Slot): boolean => !provenance?.terms?.only;

function addUp(game: Game, player: PlayerId, sources: readonly ManaSource[]): AvailableMana {
  const supplies = poolSupplies(game, player);
  let most = 0;
  for (const source of sources) {
    if (!source.supplies) most = Infinity;
    for (const supply of source.supplies ?? []) addSupply(supplies, supply);
  }
  const possible: Mask[] = [];
  const sure: Mask[] = [];
  for (const group of groupsOf(supplies)) {
    most += group.some(({ activations }) => activations?.[0]?.production.cutShort) ? Infinity : mostOf(group);
    const start = possible.length;
    for (const { slots } of group)
      for (let at = 0; at < slots.length; at++)
        possible[start + at] = (possible[start + at] ?? 0) | (slots[at]?.mask ?? 0);
    const plain = group.find(({ rank, slots }) => rank < COSTS_MANA && slots.every(isUnrestricted));
    for (const { mask } of plain?.slots ?? []) sure.push(mask);
  }
  return { most, possible, sure };
}

function availableTo(game: Game, player: PlayerId): AvailableMana {
  if (!game.usesCaches || hasEnoughMana(game, player)) return UNLIMITED;
  const sources = manaSourcesOf(game, player);
  sources.available ??= addUp(game, player, sources.all);
  return sources.available;
}

/** False only if mana alone can't pay it. */
export function mightPay(game: Game, player: PlayerId, need: ManaNeed): boolean {
  if (need.amount === 0 || possiblyInForce(game, "lifeForMana").length > 0) return true;
  const { most, possible } = availableTo(game, player);
  if (need.amount > most) return false;
  return most === Infinity || covers(possible, need) || possiblyInForce(game, "spendsAsThough").length > 0;
}

/** True only if it can be paid, where any mana may be spent on it and no source is needed for something else. */
export function surelyPays(game: Game, player: PlayerId, need: ManaNeed): boolean {
  if (!need.isExact) return false;
  const { sure } = availableTo(game, player);
  return sure.length >= need.amount && covers(sure, need);
}
