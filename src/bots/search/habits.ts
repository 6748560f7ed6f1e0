/** What the searching bot does with priority without thinking. A search starts from this and tries departures from it. */

import { isManaAbility } from "../../engine/mana/abilities.ts";
import type { Action } from "../../engine/turn/actions.ts";
import { PASS } from "../../game/questions.ts";
import type { Sight } from "../../game/sight.ts";
import type { Characteristics } from "../../ir/card.ts";
import { abilityOf, faceOf } from "../actions.ts";
import { searchesForLand } from "../card-facts.ts";
import { gainOfAction, MOST_ACTIVATIONS } from "../quick/act.ts";
import { CARD, isLand, permanentsOf, THE_GAME, untappedLands } from "../quick/worth.ts";
import { landsInLibrary, needsOf } from "./deck-needs.ts";
import { landsToTap, type Moment, momentOf } from "./moments.ts";
import { purposesOf } from "./purposes.ts";
import { digs, findsLand, spendsOtherCards } from "./reading.ts";

/** Changes to its habits, for the rest of a turn. Actions are named by `keyOf`. */
export interface Resolutions {
  readonly avoids: readonly string[];
  readonly repeats?: string | undefined;
  /** What it does first after combat. */
  readonly postpones?: string | undefined;
}

export const NO_RESOLUTIONS: Resolutions = { avoids: [] };
/** In `avoids`, it stands for all of them. */
export const RITUALS = "rituals";

/** With fewer cards in its library, it does not dig by habit. */
const FEWEST_TO_DIG = 6;
/** Above any spell's gain. */
const FIRST = 500;

/** The same for actions between which there is nothing to choose. */
export function keyOf(sight: Sight, action: Action): string {
  if (action.kind === "pass") return action.kind;
  const { zone, attachedTo } = sight.status(action.object);
  return `${action.kind} ${faceOf(sight, action).name} ${zone} ${"index" in action ? action.index : ""} ${attachedTo ?? ""}`;
}

export const isRitual = (sight: Sight, action: Action): boolean =>
  action.kind === "cast" && purposesOf(faceOf(sight, action)).isRitual;

/** The cards that it could cast or play, given the mana. */
export function withinReach(sight: Sight): Characteristics[] {
  const { player } = sight;
  const elsewhere = [
    ...sight.objectsIn("exile", player),
    ...sight.objectsIn("graveyard", player),
    ...sight.objectsIn("command", player),
  ];
  return [...sight.objectsIn("hand", player), ...elsewhere.filter((id) => sight.mayPlay(id))].map((id) =>
    sight.characteristics(id),
  );
}

const isShortOfMana = (sight: Sight): boolean =>
  permanentsOf(sight, sight.player, (card) => isLand(card) || purposesOf(card).mana > 0).length < 4 &&
  !sight.objectsIn("hand", sight.player).some((id) => isLand(sight.characteristics(id)));

/** It holds the card that would empty its library, but for the lands that are still there. */
const isClearingLands = (sight: Sight): boolean =>
  needsOf(sight.deckList).emptiesLibrary &&
  landsInLibrary(sight) > 0 &&
  withinReach(sight).some((card) => purposesOf(card).millsToLand);

const opponentsHoldCards = (sight: Sight): boolean =>
  sight.players.some(({ id }) => sight.isHostile(id) && sight.objectsIn("hand", id).length > 1);

/** A spell that only a search, or a storm turn, finds the time for. */
function isHeld(sight: Sight, action: Action<"cast">): boolean {
  const purposes = purposesOf(faceOf(sight, action));
  const { storms, emptiesLibrary } = needsOf(sight.deckList);
  const keeps = purposes.isRitual && !purposes.digs && sight.status(action.object).zone === "hand";
  if (storms && (keeps || purposes.recasts || purposes.countsSpells)) return true;
  if (emptiesLibrary && purposes.millsToLand) return landsInLibrary(sight) > 0;
  return purposes.comesDue || purposes.reachesOutside || purposes.tradesPermanents;
}

function gainOfSpell(sight: Sight, action: Action<"cast">, moment: "main1" | "main2"): number {
  if (isHeld(sight, action)) return 0;
  const card = faceOf(sight, action);
  const purposes = purposesOf(card);
  const { emptiesLibrary } = needsOf(sight.deckList);
  if (purposes.isRitual)
    return purposes.digs || withinReach(sight).some((card) => !isLand(card) && !purposesOf(card).isRitual)
      ? FIRST - card.manaValue - Number(purposes.digs)
      : 0;
  if (emptiesLibrary && purposes.millsToLand) return FIRST;
  if (findsLand(card) && isClearingLands(sight)) return FIRST / 2 - card.manaValue;
  if (purposes.countsSpells) return sight.spellsThisTurn >= 3 ? 0.1 : 0;
  if (purposes.stripsHand) return opponentsHoldCards(sight) ? 2 * CARD + card.manaValue : 0;
  if (purposes.digs && sight.librarySize(sight.player) < FEWEST_TO_DIG) return 0;
  if ((findsLand(card) || purposes.mana > 0) && isShortOfMana(sight)) return FIRST / 5 + card.manaValue;
  if (purposes.digs && emptiesLibrary) return FIRST / 8;
  // What is drawn first can still be cast.
  if (purposes.digs && card.manaValue <= 1 && moment === "main1") return FIRST / 10;
  const gain = gainOfAction(sight, action, moment);
  if (purposes.digs || searchesForLand(card)) return Math.max(gain, 2 * CARD + card.manaValue);
  // What makes spells cheaper comes before them.
  return gain > 0 && purposes.cheapensSpells ? gain + 2 * CARD : gain;
}

function gainOfAbility(sight: Sight, action: Action<"activate">, moment: "main1" | "main2"): number {
  const ability = abilityOf(sight, action);
  if (!ability || isManaAbility(ability) || (digs(ability) && sight.librarySize(sight.player) < FEWEST_TO_DIG))
    return 0;
  if (searchesForLand(ability)) {
    if (sight.status(action.object).zone === "hand")
      return isShortOfMana(sight) || isClearingLands(sight) ? FIRST / 2 : 0;
    if (isLand(sight.characteristics(action.object)) && ability.cost.every(({ kind }) => kind !== "mana"))
      return 2 * FIRST;
  }
  return gainOfAction(sight, action, moment);
}

function spendsCards(sight: Sight, action: Action): boolean {
  const ability = abilityOf(sight, action);
  if (ability) return spendsOtherCards(ability.cost);
  if (action.kind !== "cast" || !purposesOf(faceOf(sight, action)).isPaidWithCards) return false;
  return faceOf(sight, action).manaValue > untappedLands(sight).length;
}

function gainOf(sight: Sight, action: Action, moment: Moment): number {
  const ability = abilityOf(sight, action);
  if (moment === "own ability") {
    const onlyTaps =
      ability !== undefined && isManaAbility(ability) && ability.cost.every(({ kind }) => kind === "tapSymbol");
    return Number(onlyTaps && action.kind === "activate" && landsToTap(sight, [action.object]).length > 0);
  }
  // Whether another card is well spent is for a search to say. A habit would spend them all, and spoil every line.
  if (spendsCards(sight, action) && moment !== "answer")
    return gainOfAction(sight, action, moment) > THE_GAME / 4 ? FIRST : 0;
  if (moment !== "main1" && moment !== "main2") return gainOfAction(sight, action, moment);
  if (action.kind === "cast") return gainOfSpell(sight, action, moment);
  return action.kind === "activate" ? gainOfAbility(sight, action, moment) : gainOfAction(sight, action, moment);
}

export function isWornOut(sight: Sight, action: Action): boolean {
  return action.kind === "activate" && sight.timesActivated(action.object) >= MOST_ACTIVATIONS;
}

export function habitualAction(sight: Sight, actions: readonly Action[], resolutions: Resolutions): Action {
  const { avoids, repeats, postpones } = resolutions;
  const moment = momentOf(sight);
  if (!moment) return PASS;
  const resolved = (moment === "main2" ? postpones : undefined) ?? (moment === "own ability" ? undefined : repeats);
  const due = resolved !== undefined && actions.find((action) => keyOf(sight, action) === resolved);
  if (due) return due;
  const isAvoided = (action: Action): boolean =>
    avoids.length > 0 &&
    ((avoids.includes(RITUALS) && isRitual(sight, action)) || avoids.includes(keyOf(sight, action)));
  const lands = actions.filter((action) => action.kind === "play" && !isAvoided(action));
  let [best, most]: [Action, number] = [PASS, 0];
  for (const action of lands.length > 0 ? lands : actions) {
    const gain = action.kind === "pass" || isAvoided(action) ? 0 : gainOf(sight, action, moment);
    if (gain > most && !isWornOut(sight, action)) [best, most] = [action, gain];
  }
  return best;
}
