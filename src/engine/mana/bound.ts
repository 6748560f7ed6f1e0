/** The most mana that a player could come by. It errs only upwards, so what it rules out can't be paid. */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import type { ManaCost } from "../../ir/mana-cost.ts";
import { isKind, walk } from "../../ir/node.ts";
import type { Zone } from "../../ir/terms.ts";
import { MANA_TYPES } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import type { Game } from "../game.ts";
import { flat, flatMap } from "../lists.ts";
import type { PlayerId } from "../state/ids.ts";
import { objectOf, objectsIn } from "../state/read.ts";
import type { SortedAbilities } from "../view/abilities.ts";
import { abilitiesOf, functions } from "../view/abilities.ts";
import { ACTIVATED_ELSEWHERE, permanentsWith, traitsOf } from "../view/census.ts";
import { trait } from "../view/makeup.ts";
import { controllerOf, indexOf, possiblyInForce, viewOf } from "../view/view.ts";
import { isManaAbility, mentions, tapsForMana } from "./abilities.ts";
import type { Mask } from "./bill.ts";
import { maskOf } from "./bill.ts";
import { poolOf } from "./pool.ts";

export interface ManaBound {
  readonly amount: number;
  readonly types: Mask;
}

/** The least that a mana cost takes. */
export interface ManaNeed {
  readonly amount: number;
  /** For each symbol, the types that can pay it. */
  readonly symbols: readonly Mask[];
}

export const NO_NEED: ManaNeed = { amount: 0, symbols: [] };
const ALL_TYPES = (1 << MANA_TYPES.length) - 1;
const UNBOUNDED: ManaBound = { amount: Infinity, types: ALL_TYPES };

export const HAS_MANA_ABILITY = trait((_characteristics, { activated }) => activated.some(isManaAbility));

export function needOf(mana: ManaCost): ManaNeed {
  let amount = 0;
  for (const each of mana) {
    if (each.symbol === "generic") amount += each.amount;
    else if (each.symbol !== "x" && each.symbol !== "phyrexian") amount += 1;
  }
  return { amount, symbols: flatMap(mana, (each) => (each.symbol === "typed" ? maskOf(each.types) : [])) };
}

export function needOfCost(cost: Cost): ManaNeed {
  return needOf(flatMap(cost, (part) => (part.kind === "mana" && part.times === undefined ? part.mana : [])));
}

function yieldOf(ability: ActivatedAbility): ManaBound {
  const repeats = mentions(
    ability.body,
    ({ kind }) => kind === "forEach" || kind === "repeat" || kind === "untap" || kind === "by",
  );
  if (repeats || !tapsForMana(ability)) return UNBOUNDED;
  let [amount, types] = [0, 0];
  walk(ability.body, (node) => {
    if (!isKind<Effect<"addMana">>(node, "addMana")) return;
    const { mana } = node;
    const each =
      mana.form === "symbols"
        ? Math.max(...mana.options.map(({ length }) => length))
        : mana.form === "each type"
          ? MANA_TYPES.length
          : 1;
    amount += typeof node.amount === "number" ? node.amount * each : Infinity;
    types |= mana.form === "symbols" ? maskOf(flat(mana.options)) : ALL_TYPES;
  });
  return { amount, types };
}

/** Its abilities that tap it exclude each other. */
function yieldIn({ activated }: Readonly<SortedAbilities>, zone: Zone, isTapped: boolean): ManaBound {
  const usable = activated.filter(
    (each) => isManaAbility(each) && functions(each, zone) && !(isTapped && tapsForMana(each)),
  );
  const yields = usable.map(yieldOf);
  return {
    amount: Math.max(0, ...yields.map(({ amount }) => amount)),
    types: yields.reduce((all, { types }) => all | types, 0),
  };
}

const yieldsOf = memoized((abilities: Readonly<SortedAbilities>) => ({
  untapped: yieldIn(abilities, "battlefield", false),
  tapped: yieldIn(abilities, "battlefield", true),
  hand: yieldIn(abilities, "hand", false),
  graveyard: yieldIn(abilities, "graveyard", false),
}));

/** Whether an effect replaces the adding of mana, or an ability triggers on it. */
export function isAddingManaWatched(game: Game): boolean {
  const { replacements, watchers } = indexOf(game);
  return replacements.has("addMana") || watchers.has("addMana") || watchers.has("tappedForMana");
}

/** Whether a source may make other mana, or more, than it says. */
function isManaChanged(game: Game): boolean {
  if (isAddingManaWatched(game)) return true;
  const { watchers } = indexOf(game);
  return watchers.get("activate")?.some(({ ability }) => isManaAbility(ability)) ?? false;
}

function boundOf(game: Game, player: PlayerId): ManaBound {
  let amount = 0;
  let types = 0;
  const add = (more: ManaBound): void => {
    amount += more.amount;
    types |= more.types;
  };
  for (const id of permanentsWith(game, HAS_MANA_ABILITY)) {
    if (controllerOf(game, id) !== player) continue;
    const yields = yieldsOf(abilitiesOf(game, id));
    add(objectOf(game, id).tapped ? yields.tapped : yields.untapped);
  }
  for (const id of objectsIn(game, "hand", player))
    if (traitsOf(game, id) & ACTIVATED_ELSEWHERE) add(yieldsOf(abilitiesOf(game, id)).hand);
  for (const id of objectsIn(game, "graveyard", player))
    if (traitsOf(game, id) & ACTIVATED_ELSEWHERE) add(yieldsOf(abilitiesOf(game, id)).graveyard);
  if (amount > 0 && isManaChanged(game)) return UNBOUNDED;
  for (const { type } of poolOf(game, player)) add({ amount: 1, types: maskOf([type]) });
  return { amount, types };
}

export function mightPay(game: Game, player: PlayerId, need: ManaNeed): boolean {
  if (need.amount === 0) return true;
  const view = viewOf(game);
  view.manaBounds ??= [];
  view.manaBounds[player] ??= boundOf(game, player);
  const { amount, types } = view.manaBounds[player];
  if (need.amount > amount) return false;
  return need.symbols.every((symbol) => symbol & types) || possiblyInForce(game, "spendsAsThough").length > 0;
}
