/** How well a player stands, in the points of `worth.ts`. */

import { isPlayer, type ObjectId, type PlayerId } from "../../engine/state/ids.ts";
import type { Sight } from "../../game/sight.ts";
import type { Characteristics } from "../../ir/card.ts";
import { hasPermanentType } from "../../ir/card.ts";
import type { Filter } from "../../ir/filter.ts";
import { COLORS, type ManaType } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { colorsToPay, manaTypesMade } from "../card-facts.ts";
import { isCreature, isLand, sum, THE_GAME, worthOf } from "../quick/worth.ts";
import { type DeckNeeds, needsOf } from "./deck-needs.ts";
import { purposesOf } from "./purposes.ts";

/** A card of which nothing is known. */
const UNKNOWN_CARD = 2.6;
/** From one permanent. */
const MOST_MANA = 4;
const TITLE = 5;
const EMBLEM = 10;
const BEATEN_OPPONENT = 60;
/** With fewer cards in the library, running out begins to count. */
const THIN_LIBRARY = 8;

/** Apart from its mana, and from what it does to another permanent. */
const worthOnBattlefield = memoized((card: Characteristics): number => {
  const { isOneShot, onlyChangesHost, onlyMakesMana } = purposesOf(card);
  if (isCreature(card)) return worthOf(card) - 0.3 * (card.toughness ?? 0) + 0.3 * Math.min(6, card.manaValue);
  if (isLand(card)) return 0.1 * Math.min(3, card.abilities.length);
  if (onlyChangesHost) return 0.5;
  if (onlyMakesMana && !isOneShot) return 1 + 0.6 * card.manaValue;
  return isOneShot ? 1.4 : 3 + 1.2 * card.manaValue;
});

const worthInHand = memoized((card: Characteristics): number => {
  const { countsSpells, digs, isRitual, isOneShot, recasts } = purposesOf(card);
  if (countsSpells) return 9;
  if (recasts) return 4;
  // It grows with the mana, so it is not to be spent on the first that there is.
  if (card.manaCost?.some(({ symbol }) => symbol === "x")) return hasPermanentType(card) ? 6 : 4.5;
  if (isRitual) return 2.2;
  if (digs) return 1.8 + 0.2 * Math.min(3, card.manaValue);
  if (isOneShot && card.manaValue <= 1) return 1;
  return (hasPermanentType(card) ? 2 : 2.5) + 0.3 * Math.min(6, card.manaValue);
});

/** Each mana up to what the deck needs is worth more than a card, and any further one little. */
function worthOfMana(mana: number, needed: number): number {
  return 5 * Math.min(mana, 3) + 3.6 * Math.max(0, Math.min(mana, needed) - 3) + 1.3 * Math.max(0, mana - needed);
}

function worthOfLife(life: number): number {
  return 0.35 * Math.min(life, 60) + 5 * Math.log(Math.max(1, life));
}

interface Holdings {
  worth: number;
  mana: number;
  readonly colors: ManaType[];
}

function holdingsOf(sight: Sight): Holdings[] {
  const holdings = sight.players.map((): Holdings => ({ worth: 0, mana: 0, colors: [] }));
  const restrained = new Map<ObjectId, number>();
  for (const id of sight.objectsIn("battlefield")) {
    const [card, { attachedTo, counters, tapped }, own] = [
      sight.characteristics(id),
      sight.status(id),
      holdings[sight.holder(id)],
    ];
    if (!own) continue;
    const { mana: usual, varyingMana, cheapensSpells, restrains } = purposesOf(card);
    const mana = varyingMana === undefined ? usual : Math.min(MOST_MANA, sight.manaFrom(id, varyingMana));
    own.worth += worthOnBattlefield(card) + 0.8 * (counters.loyalty ?? 0);
    const colors = isLand(card) || mana > 0 ? manaTypesMade(card) : [];
    // A land that makes no mana mostly finds one that does.
    const made = isLand(card) ? Math.max(mana, colors.length > 0 ? 1 : 0.75) : 0.5 * mana;
    own.mana += made + Number(cheapensSpells);
    own.colors.push(...colors);
    if (tapped && sight.turn.active === sight.holder(id)) own.worth -= made;
    if (restrains > 0 && attachedTo !== null && !isPlayer(attachedTo))
      restrained.set(attachedTo, Math.max(restrains, restrained.get(attachedTo) ?? 0));
  }
  for (const [id, share] of restrained) {
    const own = holdings[sight.holder(id)];
    if (own) own.worth -= share * worthOnBattlefield(sight.characteristics(id));
  }
  for (const id of sight.objectsIn("command")) {
    const own = holdings[sight.holder(id)];
    if (own)
      own.worth +=
        sight.status(id).nature === "card"
          ? 1
          : sight.status(id).nature === "emblem" && sight.characteristics(id).name === ""
            ? EMBLEM
            : 0;
  }
  return holdings;
}

/** What all can see of a player, but for life and hand. */
function publicWorth(sight: Sight, player: PlayerId, { worth, mana }: Holdings, needed: number): number {
  const library = sight.librarySize(player);
  const runningOut =
    library === 0 && sight.players[player]?.status === "playing"
      ? THE_GAME / 3
      : 0.6 * Math.max(0, THIN_LIBRARY - library) ** 2;
  const graveyard = sum(
    sight.objectsIn("graveyard", player),
    (id) => 0.8 * Number(purposesOf(sight.characteristics(id)).worksFromGraveyard),
  );
  const energy = 0.4 * Math.min(8, sight.players[player]?.counters.energy ?? 0);
  return worth + worthOfMana(mana, needed) + graveyard + energy + TITLE * sight.titlesOf(player) - runningOut;
}

function lifeLeft(sight: Sight, player: PlayerId): number {
  const { life = 0, counters = {} } = sight.players[player] ?? {};
  const poison: number = "poison" in counters ? Number(counters.poison) : 0;
  return poison > 0 ? Math.min(life, 2 * (10 - poison)) : life;
}

function handWorth(
  sight: Sight,
  { mana, colors }: Holdings,
  needs: DeckNeeds,
  isKnown: (id: ObjectId) => boolean,
): number {
  const hand = sight.objectsIn("hand", sight.player);
  const cards = hand.map((id) => sight.characteristics(id));
  const lands = cards.filter(isLand);
  const soon = [...colors, ...lands.flatMap(manaTypesMade)];
  const landsInHand = hand.filter((id) => isLand(sight.characteristics(id)));
  /** A little less than on the battlefield, and less still if it is not the next to be played. */
  const worthOfLand = (ahead: number): number =>
    (ahead === 0 ? 0.9 : 0.65) * (worthOfMana(mana + ahead + 1, needs.mana) - worthOfMana(mana + ahead, needs.mana));
  const ofCards = sum(hand, (id) => {
    const card = sight.characteristics(id);
    const tooDear = hasPermanentType(card) ? 0.3 * Math.max(0, card.manaValue - mana - lands.length - 1) : 0;
    const worth = isLand(card) ? worthOfLand(landsInHand.indexOf(id)) : Math.max(1, worthInHand(card) - tooDear);
    // A card that was drawn in a copy of the game is one of many that it could be.
    return isKnown(id) ? worth : Math.max(UNKNOWN_CARD, UNKNOWN_CARD + (worth - UNKNOWN_CARD) / 3);
  });
  const ofColors = sum(COLORS, (color) => {
    const need = needs.colors[color] + (cards.some((card) => colorsToPay(card).includes(color)) ? 0.6 : 0);
    const count = (types: readonly ManaType[]): number => types.filter((type) => type === color).length;
    return need * (Math.min(1, count(colors)) + Math.min(1, count(soon)) + 0.3 * Math.min(3, count(soon)));
  });
  return ofCards + ofColors;
}

/** A share of the best card in its graveyard that a spell in its hand could soon bring back, or else one in its list. */
function worthOfReanimating(sight: Sight, { mana }: Holdings, { reanimates }: DeckNeeds): number {
  const graveyard = sight.objectsIn("graveyard", sight.player);
  const [any] = graveyard;
  if (reanimates.length === 0 || any === undefined) return 0;
  const best = (filters: readonly Filter[]): number =>
    Math.max(
      0,
      ...filters
        .flatMap((filter) => sight.fitting(any, filter))
        .map((id) => worthOnBattlefield(sight.characteristics(id))),
    );
  const inHand = sight
    .objectsIn("hand", sight.player)
    .map((id) => sight.characteristics(id))
    .flatMap((card) => (card.manaValue <= mana + 1 ? purposesOf(card).reanimates : []));
  return Math.max(0.45 * best(inHand), 0.15 * best(reanimates));
}

function opponentWorth(sight: Sight, player: PlayerId, holdings: Holdings, { aggression }: DeckNeeds): number {
  // Damage to spare makes a win surer.
  if (sight.players[player]?.status === "lost") return Math.min(0, lifeLeft(sight, player)) - BEATEN_OPPONENT;
  const hand = UNKNOWN_CARD * sight.objectsIn("hand", player).length;
  return publicWorth(sight, player, holdings, 4.5) + hand + aggression * worthOfLife(lifeLeft(sight, player));
}

/** Judges any later state of the game that `now` shows. Opponents count by how much of a threat each is now. `known` are the origins of the cards that it has seen. */
export function evaluatorFrom(now: Sight, known: ReadonlySet<ObjectId>): (later: Sight) => number {
  const needs = needsOf(now.deckList);
  const opponents = now.players
    .filter(({ id, status }) => status === "playing" && now.isHostile(id))
    .map(({ id }) => id);
  const threats =
    opponents.length > 1 ? holdingsOf(now).map(({ worth, mana }) => (5 + Math.max(0, worth) + 2 * mana) ** 2) : [];
  const weightOf = (player: PlayerId): number =>
    0.4 / opponents.length + (0.6 * (threats[player] ?? 1)) / sum(opponents, (each) => threats[each] ?? 1);
  return (sight) => {
    const { player } = sight;
    const holdings = holdingsOf(sight);
    const own = holdings[player];
    if (!own) return 0;
    const playable = sum(sight.objectsIn("exile", player), (id) =>
      sight.mayPlay(id) ? 0.6 * worthInHand(sight.characteristics(id)) : 0,
    );
    const graveyard =
      needs.graveyard * Math.min(12, sight.objectsIn("graveyard", player).length) +
      worthOfReanimating(sight, own, needs);
    const hand = handWorth(sight, own, needs, (id) => known.has(sight.status(id).origin));
    const ours =
      publicWorth(sight, player, own, needs.mana) +
      worthOfLife(lifeLeft(sight, player)) +
      hand +
      Math.min(10, playable) +
      graveyard;
    return ours - sum(opponents, (each) => weightOf(each) * opponentWorth(sight, each, holdings[each] ?? own, needs));
  };
}

/** As its own turn ends: for having kept the mana for a counterspell, which no copy of the game shows, since opponents cast nothing there. */
export function worthOfOpenMana(sight: Sight): number {
  const counters = sight
    .objectsIn("hand", sight.player)
    .map((id) => sight.characteristics(id))
    .filter((card) => purposesOf(card).counters);
  if (counters.length === 0) return 0;
  const isOpen = (id: ObjectId): boolean =>
    sight.holder(id) === sight.player && !sight.status(id).tapped && isLand(sight.characteristics(id));
  const open = sight.objectsIn("battlefield").filter(isOpen).length;
  return Math.max(0, ...counters.map(({ manaValue }) => (manaValue <= open ? Math.min(2, 1 + manaValue / 2) : 0)));
}
