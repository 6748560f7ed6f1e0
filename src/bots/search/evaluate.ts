/** How well a player stands, in the points of `worth.ts`. */

import { isPlayer, type ObjectId, type PlayerId } from "../../engine/state/ids.ts";
import type { Sight } from "../../game/sight.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Filter } from "../../ir/filter.ts";
import { COLORS, type ManaType } from "../../ir/terms.ts";
import { colorsToPay, manaTypesMade } from "../card-facts.ts";
import { CARD, isLand, permanentsOf, sum, THE_GAME, untappedLands } from "../quick/worth.ts";
import { HandWorth, manaNeeded, manaOf, worthOfMana, worthOnBattlefield } from "./card-worth.ts";
import { aggressionFaced, type DeckNeeds, landsInLibrary, needsOf } from "./deck-needs.ts";
import { purposesOf } from "./purposes.ts";

const TITLE = 5;
const EMBLEM = 10;
const BEATEN_OPPONENT = 60;
const SPARE_DAMAGE = 10;
/** With fewer cards in the library, running out begins to count. */
const THIN_LIBRARY = 8;

/** For a list that empties its library, each land that is still in the way. */
const LAND_IN_THE_WAY = 3;

type Knows = (later: Sight, id: ObjectId) => boolean;

/** The last points are the dearest, since a hidden card may take them. */
function worthOfLife(life: number): number {
  const left = Math.max(1, life);
  return 0.35 * Math.min(life, 60) + 5 * Math.log(left) - 24 / (left + 2);
}

interface Holdings {
  worth: number;
  mana: number;
  readonly colors: ManaType[];
}

/** In a player's upkeep, what they have tapped is lacking for their turn. */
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
    const { restrains } = purposesOf(card);
    const mana = manaOf(sight, id);
    own.worth += worthOnBattlefield(card) + 0.8 * (counters.loyalty ?? 0);
    // Counters are lost with the creature, so a card is better kept than turned into one.
    if (sight.holder(id) === sight.player) own.worth -= 0.6 * (counters["+1/+1"] ?? 0);
    own.mana += mana;
    if (mana > 0) own.colors.push(...manaTypesMade(card));
    if (tapped && sight.turn.active === sight.holder(id) && sight.turn.step !== "cleanup") own.worth -= mana;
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

/** For lands that make more mana together: each that it has, for each that it needs and has too. */
function worthOfPartners(sight: Sight, inHand: readonly Characteristics[]): number {
  const inPlay = permanentsOf(sight, sight.player, isLand).map((id) => sight.characteristics(id));
  const pairsAmong = (lands: readonly Characteristics[]): number =>
    sum([...new Map(lands.map((land) => [land.name, land])).values()], (land) =>
      sum(purposesOf(land).partners, (needed) =>
        Number(lands.some(({ subtypes }) => needed.every((subtype) => subtypes.includes(subtype)))),
      ),
    );
  if (!inPlay.concat(inHand).some((land) => purposesOf(land).partners.length > 0)) return 0;
  return 0.6 * pairsAmong(inPlay) + 0.9 * pairsAmong([...inPlay, ...inHand]);
}

/** The cards in its hand, those that it may play from exile, and the colours that it has for them. */
function handWorth(sight: Sight, { mana, colors }: Holdings, needs: DeckNeeds, needed: number, knows: Knows): number {
  const hand = sight.objectsIn("hand", sight.player);
  const cards = hand.filter((id) => knows(sight, id)).map((id) => sight.characteristics(id));
  const lands = cards.filter(isLand);
  const soon = [...colors, ...lands.flatMap(manaTypesMade)];
  const worth = new HandWorth(needs, mana, needed, lands.length);
  const ofCards =
    sum([...lands.keys()], (ahead) => worth.ofLand(ahead)) +
    sum(cards, (card) => (isLand(card) ? 0 : worth.ofSpell(card))) +
    worth.ofUnknown(hand.length - cards.length, cards.length - lands.length);
  const inExile = sum(sight.objectsIn("exile", sight.player), (id) => {
    if (!sight.mayPlay(id)) return 0;
    return 0.6 * (knows(sight, id) ? worth.ofSpell(sight.characteristics(id)) : CARD);
  });
  const urgencyOf = (card: Characteristics): number => (purposesOf(card).usualCost <= mana + 3 ? 0.6 : 0.2);
  const ofColors = sum(COLORS, (color) => {
    const need =
      needs.colors[color] + Math.max(0, ...cards.filter((card) => colorsToPay(card).includes(color)).map(urgencyOf));
    const count = (types: readonly ManaType[]): number => types.filter((type) => type === color).length;
    return need * (Math.min(1, count(colors)) + Math.min(1, count(soon)) + 0.3 * Math.min(3, count(soon)));
  });
  return ofCards + Math.min(15, inExile) + ofColors + worthOfPartners(sight, lands);
}

/** A share of the best card in its graveyard that a spell in its hand could soon bring back, or else one in its list. */
function worthOfReanimating(sight: Sight, { mana }: Holdings, { reanimates }: DeckNeeds, knows: Knows): number {
  const graveyard = sight.objectsIn("graveyard", sight.player);
  const [any] = graveyard;
  if (reanimates.length === 0 || any === undefined) return 0;
  const best = (filters: readonly Filter[]): number =>
    Math.max(
      0,
      ...filters
        .flatMap((filter) => sight.fitting(any, filter))
        .filter((id) => knows(sight, id))
        .map((id) => worthOnBattlefield(sight.characteristics(id))),
    );
  const inHand = sight
    .objectsIn("hand", sight.player)
    .filter((id) => knows(sight, id))
    .map((id) => sight.characteristics(id))
    .flatMap((card) => (card.manaValue <= mana + 1 ? purposesOf(card).reanimates : []));
  return Math.max(0.45 * best(inHand), 0.15 * best(reanimates));
}

function graveyardWorth(sight: Sight, holdings: Holdings, needs: DeckNeeds, knows: Knows): number {
  const graveyard = sight.objectsIn("graveyard", sight.player);
  const isPayoff = (id: ObjectId): boolean => knows(sight, id) && purposesOf(sight.characteristics(id)).countsSpells;
  const payoff = needs.storms && graveyard.some(isPayoff) ? 3 * CARD : 0;
  return needs.graveyard * Math.min(12, graveyard.length) + worthOfReanimating(sight, holdings, needs, knows) + payoff;
}

/** In a game that is won, what is left matters only in case the win is stopped, so nothing more is built up. */
function worthOfReserves(sight: Sight): number {
  return (sight.objectsIn("hand", sight.player).length + permanentsOf(sight, sight.player, () => true).length) / 2;
}

function opponentWorth(sight: Sight, player: PlayerId, holdings: Holdings, { aggression }: DeckNeeds): number {
  // Damage to spare makes a win surer.
  if (sight.players[player]?.status === "lost")
    return Math.max(-SPARE_DAMAGE, Math.min(0, lifeLeft(sight, player))) - BEATEN_OPPONENT;
  const hand = CARD * sight.objectsIn("hand", player).length;
  return publicWorth(sight, player, holdings, 4.5) + hand + aggression * worthOfLife(lifeLeft(sight, player));
}

/** Judges any later state of the game that `now` shows. Opponents count by how much of a threat each is now.  */
export function evaluatorFrom(now: Sight, knows: Knows): (later: Sight) => number {
  const [needs, needed, danger] = [needsOf(now.deckList), manaNeeded(now), aggressionFaced(now)];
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
    const theirs = sum(opponents, (each) => weightOf(each) * opponentWorth(sight, each, holdings[each] ?? own, needs));
    if (sight.players[player]?.status === "won") return worthOfReserves(sight) - theirs;
    const ours =
      publicWorth(sight, player, own, needed) +
      danger * worthOfLife(lifeLeft(sight, player)) +
      handWorth(sight, own, needs, needed, knows) +
      graveyardWorth(sight, own, needs, knows) -
      (needs.emptiesLibrary ? LAND_IN_THE_WAY * landsInLibrary(sight) : 0);
    return ours - theirs;
  };
}

/** As its own turn ends: for having kept the mana for a counterspell, which no copy of the game shows, since opponents cast nothing there. */
export function worthOfOpenMana(sight: Sight, isKnown: (id: ObjectId) => boolean): number {
  const counters = sight
    .objectsIn("hand", sight.player)
    .filter(isKnown)
    .map((id) => sight.characteristics(id))
    .filter((card) => purposesOf(card).counters);
  if (counters.length === 0) return 0;
  const open = untappedLands(sight).length;
  return Math.max(0, ...counters.map(({ manaValue }) => (manaValue <= open ? Math.min(2, 1 + manaValue / 2) : 0)));
}
