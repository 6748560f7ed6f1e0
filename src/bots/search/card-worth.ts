/** What a card is worth to the searching bot where it lies, in the points of `worth.ts`. */

import type { ObjectId } from "../../engine/state/ids.ts";
import type { Sight } from "../../game/sight.ts";
import { type Characteristics, hasPermanentType } from "../../ir/card.ts";
import { memoized } from "../../text/memoized.ts";
import { manaTypesMade } from "../card-facts.ts";
import { CARD, isCreature, isLand, sum, worthOf } from "../quick/worth.ts";
import { type DeckNeeds, needsOf } from "./deck-needs.ts";
import { purposesOf } from "./purposes.ts";

/** From one permanent. */
const MOST_MANA = 4;
/** A card that its list is built to win with. */
const WINNING_CARD = 14;

/** Apart from its mana, and from what it does to another permanent. */
export const worthOnBattlefield = memoized((card: Characteristics): number => {
  const { isOneShot, onlyChangesHost, onlyMakesMana, lastingAbilities, spentAbilities } = purposesOf(card);
  // The dearer a creature is, the more its abilities tend to do.
  const cost = Math.min(6, card.manaValue);
  const ofAbilities = Math.min(2, lastingAbilities) * (0.5 + 0.4 * cost) - 0.7 * spentAbilities;
  if (isCreature(card)) return worthOf(card) - 0.3 * (card.toughness ?? 0) + 0.3 * cost + ofAbilities;
  if (isLand(card)) return 0.1 * Math.min(3, card.abilities.length);
  if (onlyChangesHost) return 0.5;
  if (onlyMakesMana && !isOneShot) return 1 + 0.6 * card.manaValue;
  return isOneShot ? 1.4 : 3 + 1.2 * card.manaValue;
});

/** The mana that a permanent stands for. What can be killed counts for half. */
export function manaOf(sight: Sight, id: ObjectId): number {
  const card = sight.characteristics(id);
  const { mana: usual, varyingMana, cheapensSpells } = purposesOf(card);
  const varies = varyingMana !== undefined && sight.status(id).zone === "battlefield";
  const mana = varies ? Math.min(MOST_MANA, sight.manaFrom(id, varyingMana)) : usual;
  if (!isLand(card)) return 0.5 * mana + Number(cheapensSpells);
  // A land that makes no mana mostly finds one that does.
  return Math.max(mana, manaTypesMade(card).length > 0 ? 1 : 0.75);
}

/** Each mana up to what is needed is worth more than a card, and any further one less. */
export function worthOfMana(mana: number, needed: number): number {
  return 6 * Math.min(mana, 3) + 4.4 * Math.max(0, Math.min(mana, needed) - 3) + 1.6 * Math.max(0, mana - needed);
}

/** What its list needs, or more while its hand holds more than that could soon pay for. */
export function manaNeeded(sight: Sight): number {
  const costs = sum(sight.objectsIn("hand", sight.player), (id) =>
    Math.min(5, purposesOf(sight.characteristics(id)).usualCost),
  );
  return Math.max(needsOf(sight.deckList).mana, Math.min(7, 1 + costs / 2.5));
}

function worthOfSpell(card: Characteristics, needs: DeckNeeds): number {
  const purposes = purposesOf(card);
  if (purposes.countsSpells) return needs.storms ? WINNING_CARD : 2 * CARD;
  if (purposes.millsToLand && needs.emptiesLibrary) return WINNING_CARD;
  // No sideboard comes along.
  if (purposes.reachesOutside) return 0.5;
  if (purposes.sneaksIn && needs.sneaks) return 7;
  if (purposes.recasts || purposes.reanimates.length > 0) return 4.5;
  if (purposes.isRitual) return needs.storms ? (purposes.digs ? 2.9 : 4) : 2.2;
  // It grows with the mana, so it is not to be spent on the first that there is.
  if (card.manaCost?.some(({ symbol }) => symbol === "x")) return hasPermanentType(card) ? 6 : 4.5;
  if (purposes.digs) return (needs.storms || purposes.takesSacrifice ? 2.7 : 1.8) + 0.2 * Math.min(3, card.manaValue);
  if (purposes.isOneShot && card.manaValue <= 1) return 1;
  if (purposes.removes) return 4;
  if (!hasPermanentType(card)) return 2.5 + 0.3 * Math.min(6, card.manaValue);
  return Math.max(2 + 0.3 * Math.min(6, card.manaValue), Math.min(5.5, 0.4 * worthOnBattlefield(card)));
}

/** Values the cards that a player holds, or might, given their mana. */
export class HandWorth {
  readonly #needs: DeckNeeds;
  readonly #mana: number;
  readonly #needed: number;
  readonly #lands: number;

  /** `mana` is what is on the battlefield, and `lands` how many more are in hand. */
  constructor(needs: DeckNeeds, mana: number, needed: number, lands: number) {
    this.#needs = needs;
    this.#mana = mana;
    this.#needed = needed;
    this.#lands = lands;
  }

  /** Less than on the battlefield, and less still with others `ahead` of it. */
  ofLand(ahead: number): number {
    const mana = this.#mana + ahead;
    return (ahead === 0 ? 0.8 : 0.6) * (worthOfMana(mana + 1, this.#needed) - worthOfMana(mana, this.#needed));
  }

  ofSpell(card: Characteristics): number {
    const worth = worthOfSpell(card, this.#needs);
    const waits = hasPermanentType(card) && !(this.#needs.sneaks && isCreature(card));
    const tooDear = waits ? 0.6 * Math.max(0, purposesOf(card).usualCost - this.#mana - this.#lands - 1) : 0;
    return Math.max(Math.min(1, worth), worth - tooDear);
  }

  /** Cards that are yet to be seen. One may be the land that is lacking, and each other must wait for the `spells` that it holds. */
  ofUnknown(count: number, spells: number): number {
    // Any of them may be the card that wins, or one that clears a land out of its way.
    if (this.#needs.emptiesLibrary) return 1.6 * CARD * count;
    const ofLand = this.#needs.landShare * Math.max(0, this.ofLand(this.#lands) - CARD);
    const ofNext = (ahead: number): number => Math.max(CARD / 2, CARD - 0.25 * Math.max(0, ahead + spells - 2));
    return sum([...Array(count).keys()], (ahead) => ofLand + (ahead === 0 ? CARD : ofNext(ahead)));
  }
}
