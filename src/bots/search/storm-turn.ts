/** In what order a list of rituals casts everything, in the turn in which it tries to win. */

import type { ObjectId } from "../../engine/state/ids.ts";
import type { Action } from "../../engine/turn/actions.ts";
import { PASS } from "../../game/questions.ts";
import type { Sight } from "../../game/sight.ts";
import { type Characteristics, hasPermanentType } from "../../ir/card.ts";
import { abilityOf, faceOf } from "../actions.ts";
import { alwaysEntersTapped, searchesForLand } from "../card-facts.ts";
import { bestFirst, isLand, permanentsOf, untappedLands } from "../quick/worth.ts";
import { withinReach } from "./habits.ts";
import { type Purposes, purposesOf } from "./purposes.ts";
import { digs, mentions } from "./reading.ts";

/** It digs no further into its library than this. */
const CARDS_TO_KEEP = 8;

/** What comes before what. */
const ORDER = ["win", "land", "discount", "ritual", "engine", "payoff", "recast", "dig", "rest", "last"] as const;
type Place = (typeof ORDER)[number];

interface Storm {
  readonly mana: number;
  /** By how much its spells are cheaper. */
  readonly discount: number;
  /** Those of this turn, with the next. */
  readonly spells: number;
  /** The least that an opponent has. */
  readonly life: number;
  /** How many cards of its library it can spare: all, if to find its payoff is to win. */
  readonly library: number;
  readonly reach: readonly Purposes[];
  /** The instants and sorceries in its graveyard that it can't cast yet. */
  readonly spent: readonly Purposes[];
}

function stormOf(sight: Sight): Storm {
  const { player } = sight;
  const isSpent = (id: ObjectId): boolean => !hasPermanentType(sight.characteristics(id)) && !sight.mayPlay(id);
  const opponents = sight.players.filter(({ id, status }) => status === "playing" && sight.isHostile(id));
  const [spells, life] = [sight.spellsThisTurn + 1, Math.min(...opponents.map((each) => each.life))];
  const reach = withinReach(sight).map(purposesOf);
  const spent = sight
    .objectsIn("graveyard", player)
    .filter(isSpent)
    .map((id) => purposesOf(sight.characteristics(id)));
  const onlyLacksPayoff = spells + 3 >= life && ![...reach, ...spent].some(({ countsSpells }) => countsSpells);
  return {
    mana: sight.manaInPool + untappedLands(sight).length,
    discount: permanentsOf(sight, player, (card) => purposesOf(card).cheapensSpells).length,
    library: sight.librarySize(player) - (onlyLacksPayoff ? 0 : CARDS_TO_KEEP),
    spells,
    life,
    reach,
    spent,
  };
}

function placeOfPayoff(
  { spells, life, reach, spent, mana, library }: Storm,
  { harm }: Purposes,
  zone: string,
): Place | undefined {
  if (spells * harm >= life) return "win";
  // There is no more to wait for, and something may add to its damage.
  if (library <= 0) return "last";
  // From there it would be exiled.
  if (zone === "graveyard") return undefined;
  const canRecast = reach.some(({ recasts }) => recasts);
  if (canRecast && mana >= 5 && harm * (2 * spells + 2 + spent.length) >= life) return "payoff";
  return zone === "exile" || (spells > 6 && (harm === 0 || canRecast)) ? "last" : undefined;
}

function placeOfRecast({ mana, discount, spent, spells, life, library }: Storm, cost: number): Place | undefined {
  const left = mana - Math.max(1, cost - discount);
  const rituals = spent.filter(({ isRitual }) => isRitual).length;
  if (spent.some(({ countsSpells, harm }) => countsSpells && harm * (spells + spent.length) >= life) && left > 0)
    return "recast";
  // The more there is to cast again the better, so it waits for as long as the mana allows.
  if (rituals >= 2 && left > 0 && left <= 2) return "recast";
  if ((spent.length >= 3 || library <= 0) && left > 0) return "rest";
  return left > 2 && spent.some((each) => each.digs) ? "last" : undefined;
}

function placeOfSpell(sight: Sight, storm: Storm, card: Characteristics, id: ObjectId): Place | undefined {
  const { mana, discount, library, reach } = storm;
  const [purposes, { zone }] = [purposesOf(card), sight.status(id)];
  const hand = sight.objectsIn("hand", sight.player).length;
  const drawsForHand = purposes.digs && mentions(card, "recalled");
  if (purposes.countsSpells) return placeOfPayoff(storm, purposes, zone);
  if (purposes.digs && library < (drawsForHand ? hand : 1)) return undefined;
  // What trades a hand for as many new cards, and leaves the old ones playable, gains most before they are spent.
  const doublesHand = drawsForHand && mentions(card, "mayPlay");
  if (doublesHand && hand > 2 && mana > Math.max(1, card.manaValue - discount) + Number(discount === 0))
    return "discount";
  if (purposes.isRitual) return "ritual";
  if (purposes.recasts) return placeOfRecast(storm, card.manaValue + Number(zone === "graveyard"));
  if (purposes.cheapensSpells && discount === 0) return mana > card.manaValue ? "discount" : "engine";
  if (purposes.cheapensSpells && discount === 1 && mana > card.manaValue + 2) return "engine";
  if (purposes.digs) return drawsForHand && hand < 3 ? "rest" : "dig";
  if (hasPermanentType(card) && card.manaValue === 0) return "discount";
  const hasPayoff = reach.some(({ countsSpells }) => countsSpells);
  return (hasPayoff ? mana > card.manaValue + 1 - discount : hasPermanentType(card)) ? "last" : undefined;
}

function placeOf(sight: Sight, storm: Storm, action: Action): Place | undefined {
  if (action.kind === "cast") return placeOfSpell(sight, storm, faceOf(sight, action), action.object);
  if (action.kind === "play") {
    const isOnlyLand = isLand(sight.characteristics(action.object));
    return isOnlyLand && !alwaysEntersTapped(faceOf(sight, action)) ? "land" : "last";
  }
  const ability = abilityOf(sight, action);
  if (!ability) return undefined;
  if (searchesForLand(ability)) return "land";
  const isLoyalty = ability.cost.some(({ kind }) => kind === "loyalty");
  if (digs(ability) && !mentions(ability, "if"))
    return storm.library < CARDS_TO_KEEP ? undefined : isLoyalty ? "land" : "rest";
  return isLoyalty && mentions(ability, "spellCostChange") ? "discount" : undefined;
}

/** Among equals the cheaper comes first, and then what is not in its hand, since that won't keep. */
export function stormAction(
  sight: Sight,
  actions: readonly Action[],
  isLegal = (_action: Action): boolean => true,
): Action {
  if (sight.objectsIn("stack").length > 0) return PASS;
  const storm = stormOf(sight);
  const ranked = actions.flatMap((action) => {
    const place = placeOf(sight, storm, action);
    if (!place || action.kind === "pass") return [];
    const card = faceOf(sight, action);
    const delay = purposesOf(card).countsSpells ? 9 : card.manaValue + Number(purposesOf(card).digs) / 2;
    return {
      action,
      rank: 100 * ORDER.indexOf(place) + delay + Number(sight.status(action.object).zone === "hand") / 4,
    };
  });
  return bestFirst(ranked, ({ rank }) => -rank).find(({ action }) => isLegal(action))?.action ?? PASS;
}
