/** What the searching bot does with priority without thinking. A search starts from this and tries departures from it. */

import { isManaAbility } from "../../engine/mana/abilities.ts";
import type { Action } from "../../engine/turn/actions.ts";
import { PASS } from "../../game/questions.ts";
import type { Sight } from "../../game/sight.ts";
import type { Characteristics } from "../../ir/card.ts";
import { hasPermanentType } from "../../ir/card.ts";
import { abilityOf, faceOf } from "../actions.ts";
import { searchesForLand } from "../card-facts.ts";
import { gainOfAction, MOST_ACTIVATIONS } from "../quick/act.ts";
import { CARD, isLand, permanentsOf } from "../quick/worth.ts";
import { landsToTap, type Moment, momentOf } from "./moments.ts";
import { digs, purposesOf } from "./purposes.ts";

/** Changes to its habits, for the rest of a turn. Actions are named by `keyOf`. */
export interface Resolutions {
  readonly avoids: readonly string[];
  readonly repeats?: string;
}

export const NO_RESOLUTIONS: Resolutions = { avoids: [] };
/** In `avoids`, these stand for all rituals, and for all but playing a land. */
export const RITUALS = "rituals";
export const EVERYTHING = "everything";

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
function withinReach(sight: Sight): Characteristics[] {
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

/** How near one damage for each spell of this turn comes to the lowest life total of an opponent. */
function stormShare(sight: Sight): number {
  const lives = sight.players.flatMap(({ id, life, status }) =>
    status === "playing" && sight.isHostile(id) ? life : [],
  );
  return (sight.spellsThisTurn + 1) / Math.max(1, Math.min(...lives));
}

function gainOfStorm(sight: Sight): number {
  const share = stormShare(sight);
  if (share >= 1) return 2 * FIRST;
  if (share >= 0.45 && withinReach(sight).some((card) => purposesOf(card).recasts)) return FIRST / 2;
  return sight.spellsThisTurn >= 6 ? 0.1 : 0;
}

function gainOfSpell(sight: Sight, action: Action<"cast">, moment: "main1" | "main2"): number {
  const card = faceOf(sight, action);
  const purposes = purposesOf(card);
  if (purposes.comesDue) return 0;
  if (purposes.isRitual)
    return purposes.digs || withinReach(sight).some((card) => !isLand(card) && !purposesOf(card).isRitual)
      ? FIRST - card.manaValue - Number(purposes.digs)
      : 0;
  if (purposes.countsSpells) return gainOfStorm(sight);
  if (purposes.recasts) {
    const spells = sight
      .objectsIn("graveyard", sight.player)
      .filter((id) => !hasPermanentType(sight.characteristics(id)) && !sight.mayPlay(id));
    if (spells.some((id) => purposesOf(sight.characteristics(id)).countsSpells) && stormShare(sight) > 0.5)
      return FIRST / 2;
    return spells.length >= 4 ? CARD + spells.length / 2 : 0;
  }
  if (purposes.digs && sight.librarySize(sight.player) < FEWEST_TO_DIG) return 0;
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
    if (sight.status(action.object).zone === "hand") {
      const hasLand = sight.objectsIn("hand", sight.player).some((id) => isLand(sight.characteristics(id)));
      return !hasLand && permanentsOf(sight, sight.player, isLand).length < 4 ? FIRST / 2 : 0;
    }
    if (isLand(sight.characteristics(action.object)) && ability.cost.every(({ kind }) => kind !== "mana"))
      return 2 * FIRST;
  }
  return gainOfAction(sight, action, moment);
}

function gainOf(sight: Sight, action: Action, moment: Moment): number {
  const ability = abilityOf(sight, action);
  if (moment === "own ability") {
    const onlyTaps =
      ability !== undefined && isManaAbility(ability) && ability.cost.every(({ kind }) => kind === "tapSymbol");
    return Number(onlyTaps && action.kind === "activate" && landsToTap(sight, [action.object]).length > 0);
  }
  if (moment !== "main1" && moment !== "main2") return gainOfAction(sight, action, moment);
  if (action.kind === "cast") return gainOfSpell(sight, action, moment);
  return action.kind === "activate" ? gainOfAbility(sight, action, moment) : gainOfAction(sight, action, moment);
}

export function isWornOut(sight: Sight, action: Action): boolean {
  return action.kind === "activate" && sight.timesActivated(action.object) >= MOST_ACTIVATIONS;
}

export function habitualAction(sight: Sight, actions: readonly Action[], { avoids, repeats }: Resolutions): Action {
  const moment = momentOf(sight);
  if (!moment) return PASS;
  const repeated =
    repeats !== undefined && moment !== "own ability" && actions.find((action) => keyOf(sight, action) === repeats);
  if (repeated) return repeated;
  const isAvoided = (action: Action): boolean =>
    avoids.length > 0 &&
    ((avoids.includes(EVERYTHING) && action.kind !== "play") ||
      (avoids.includes(RITUALS) && isRitual(sight, action)) ||
      avoids.includes(keyOf(sight, action)));
  const lands = actions.filter((action) => action.kind === "play" && !isAvoided(action));
  let [best, most]: [Action, number] = [PASS, 0];
  for (const action of lands.length > 0 ? lands : actions) {
    const gain = action.kind === "pass" || isAvoided(action) ? 0 : gainOf(sight, action, moment);
    if (gain > most && !isWornOut(sight, action)) [best, most] = [action, gain];
  }
  return best;
}
