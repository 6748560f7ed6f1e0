/** Bounds on the mana that a player could come by, which settle most payments without a plan. */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Effect } from "../../ir/effect.ts";
import { isKind, walk } from "../../ir/node.ts";
import type { Zone } from "../../ir/terms.ts";
import { MANA_TYPES } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { CREATURE, cardsWith, hasTrait, permanentsWith } from "../characteristics/by-trait.ts";
import type { Index } from "../characteristics/view.ts";
import { controllerOf, indexOf, possiblyInForce, viewOf } from "../characteristics/view.ts";
import { sacrificesSource } from "../costs/described-abilities.ts";
import type { Game } from "../game.ts";
import { flat } from "../lists.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import type { SortedAbilities } from "../state/sorted-abilities.ts";
import { functions } from "../state/sorted-abilities.ts";
import { trait } from "../state/traits.ts";
import { isManaAbility, mentions, tapsForMana } from "./abilities.ts";
import { factsOf } from "./ability-facts.ts";
import { hasEnoughMana } from "./enough.ts";
import type { Mask } from "./mask.ts";
import { ANY_TYPE, maskOf } from "./mask.ts";
import type { ManaNeed } from "./need.ts";
import { covers, needOfCost } from "./need.ts";
import { poolOf } from "./pool.ts";

export interface ManaBound {
  /** What is left at most once the abilities' own costs are paid. */
  readonly most: number;
  /** Each mana that might be made, as the types that it might be. Null if there is no telling how many. */
  readonly possible: readonly Mask[] | null;
  readonly types: Mask;
  /** Each mana that is there to be had for no more than tapping, as the types among which the player can choose. */
  readonly sure: readonly Mask[];
}

/** What one object adds to a bound. */
interface Yield {
  readonly net: number;
  readonly gross: number;
  readonly types: Mask;
  readonly sure: readonly Mask[];
}

const UNBOUNDED: Yield = { net: Infinity, gross: Infinity, types: ANY_TYPE, sure: [] };
const MOST_LISTED = 100;

export const HAS_MANA_ABILITY = trait((_characteristics, { activated }) => activated.some(isManaAbility));

function sureOf(ability: ActivatedAbility): readonly Mask[] {
  const { rank, isConstant, body } = factsOf(ability);
  const effect = rank === 0 && isConstant && !ability.timing && "effect" in body ? body.effect : undefined;
  if (effect?.kind !== "addMana" || effect.amount !== 1) return [];
  const { mana } = effect;
  if (mana.form !== "symbols")
    return mana.form === "one type" && mana.palette.from === "listed" && mana.palette.types.length > 0
      ? [maskOf(mana.palette.types)]
      : [];
  const { options } = mana;
  return options.every(({ length }) => length === 1)
    ? [maskOf(flat(options))]
    : (options[0] ?? []).map((type) => maskOf([type]));
}

function yieldOf(ability: ActivatedAbility): Yield {
  const repeats = mentions(
    ability.body,
    ({ kind }) => kind === "forEach" || kind === "repeat" || kind === "untap" || kind === "by",
  );
  if (repeats || !(tapsForMana(ability) || ability.cost.some(sacrificesSource))) return UNBOUNDED;
  let [gross, types] = [0, 0];
  walk(ability.body, (node) => {
    if (!isKind<Effect<"addMana">>(node, "addMana")) return;
    const { mana } = node;
    const each =
      mana.form === "symbols"
        ? Math.max(...mana.options.map(({ length }) => length))
        : mana.form === "each type"
          ? MANA_TYPES.length
          : 1;
    gross += typeof node.amount === "number" ? node.amount * each : Infinity;
    types |= mana.form === "symbols" ? maskOf(flat(mana.options)) : ANY_TYPE;
  });
  const price = ability.costChanges ? 0 : needOfCost(ability.cost).amount;
  return { net: Math.max(0, gross - price), gross, types, sure: sureOf(ability) };
}

/** Its abilities that tap it exclude each other. */
function yieldIn({ activated }: Readonly<SortedAbilities>, zone: Zone, isTapped: boolean): Yield {
  const usable = activated.filter((each) => isManaAbility(each) && functions(each, zone));
  const tapping = isTapped ? [] : usable.filter(tapsForMana).map(yieldOf);
  const others = usable.filter((each) => !tapsForMana(each)).map(yieldOf);
  const total = (of: "net" | "gross"): number =>
    others.reduce((sum, each) => sum + each[of], Math.max(0, ...tapping.map((each) => each[of])));
  const single = tapping.reduce((all, { sure }) => all | (sure.length === 1 ? (sure[0] ?? 0) : 0), 0);
  return {
    net: total("net"),
    gross: total("gross"),
    types: [...tapping, ...others].reduce((all, { types }) => all | types, 0),
    sure: single !== 0 ? [single] : (tapping.find(({ sure }) => sure.length > 0)?.sure ?? []),
  };
}

const yieldsOf = memoized((abilities: Readonly<SortedAbilities>) => ({
  untapped: yieldIn(abilities, "battlefield", false),
  tapped: yieldIn(abilities, "battlefield", true),
  hand: yieldIn(abilities, "hand", false),
  graveyard: yieldIn(abilities, "graveyard", false),
}));

/** Whether an effect replaces the adding of mana, or an ability triggers on it. */
function isAddingManaWatched({ replacements, watchers }: Index): boolean {
  return replacements.has("addMana") || watchers.has("addMana") || watchers.has("tappedForMana");
}

const watchOf = memoized((index: Index) => {
  const { prohibitions, watchers, statics } = index;
  const isPriced = statics?.abilityCostChange !== undefined;
  return {
    isPriced,
    isChanged:
      isAddingManaWatched(index) || (watchers.get("activate")?.some(({ ability }) => isManaAbility(ability)) ?? false),
    isWatched:
      isPriced ||
      statics?.spendsAsThough !== undefined ||
      statics?.activateAsThough !== undefined ||
      prohibitions.has("activate") ||
      prohibitions.has("tap") ||
      prohibitions.has("addMana") ||
      isAddingManaWatched(index),
  };
});

/** Whether anything has a say in activating a mana ability, in its cost, or in what it makes. */
export function isTappingWatched(game: Game): boolean {
  return watchOf(indexOf(game)).isWatched;
}

/** The player's objects that may have a mana ability at work. */
export function manaSources(game: Game, player: PlayerId): ObjectId[] {
  const ids: ObjectId[] = [];
  for (const id of permanentsWith(game, HAS_MANA_ABILITY)) if (controllerOf(game, id) === player) ids.push(id);
  for (const id of cardsWith(game, "hand", player, MANA_ELSEWHERE)) ids.push(id);
  for (const id of cardsWith(game, "graveyard", player, MANA_ELSEWHERE)) ids.push(id);
  return ids;
}

const MANA_ELSEWHERE = trait((_characteristics, { activated }) =>
  activated.some((ability) => ability.zones?.some((zone) => zone !== "battlefield") && isManaAbility(ability)),
);

function workOutBound(game: Game, player: PlayerId): ManaBound {
  if (hasEnoughMana(game, player)) return { most: Infinity, possible: null, types: ANY_TYPE, sure: [] };
  const { isPriced, isChanged, isWatched } = watchOf(indexOf(game));
  let [most, types] = [0, 0];
  let possible: Mask[] | null = [];
  const sure: Mask[] = [];
  for (const id of manaSources(game, player)) {
    const { zone, tapped, summoningSick } = objectOf(game, id);
    const abilities = abilitiesOf(game, id);
    const yields = yieldsOf(abilities);
    // 302.6
    const isSick = summoningSick && !isWatched && hasTrait(game, id, CREATURE) && !abilities.keywords.includes("haste");
    const own =
      zone === "hand"
        ? yields.hand
        : zone === "graveyard"
          ? yields.graveyard
          : tapped || isSick
            ? yields.tapped
            : yields.untapped;
    if (own.gross === 0) continue;
    most += isChanged ? Infinity : isPriced ? own.gross : own.net;
    types |= isChanged ? ANY_TYPE : own.types;
    if (isChanged || own.gross > MOST_LISTED) possible = null;
    for (let count = 0; possible && count < own.gross; count++) possible.push(own.types);
    if (!isWatched && zone === "battlefield") for (const mask of own.sure) sure.push(mask);
  }
  for (const { type, terms } of poolOf(game, player)) {
    const mask = maskOf([type]);
    most++;
    types |= mask;
    possible?.push(mask);
    if (!terms?.only) sure.push(mask);
  }
  return { most, possible, types, sure };
}

function boundOf(game: Game, player: PlayerId): ManaBound {
  const view = viewOf(game);
  view.manaBounds ??= game.state.players.map(() => undefined);
  // The view keeps a bound as cards come and go, so one is kept only while no card has a say in it.
  if (
    cardsWith(game, "hand", player, MANA_ELSEWHERE).length +
      cardsWith(game, "graveyard", player, MANA_ELSEWHERE).length >
    0
  )
    return workOutBound(game, player);
  view.manaBounds[player] ??= workOutBound(game, player);
  return view.manaBounds[player];
}

/** False only if it can't be paid, even with that much generic mana taken off. */
export function mightPay(game: Game, player: PlayerId, need: ManaNeed, discount = 0): boolean {
  if (need.amount === 0) return true;
  const { most, possible, types } = boundOf(game, player);
  if (need.amount - discount > most) return false;
  const isCovered = possible ? covers(possible, need) : need.pools.every((pool) => pool.types & types);
  return isCovered || possiblyInForce(game, "spendsAsThough").length > 0;
}

/** True only if it can be paid, where any mana may be spent on it and no source is needed for something else. */
export function surelyPays(game: Game, player: PlayerId, need: ManaNeed): boolean {
  if (!need.isAll) return false;
  const { sure } = boundOf(game, player);
  return sure.length >= need.amount && covers(sure, need);
}
