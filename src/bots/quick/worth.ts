/** What things are worth, in points. A card in hand is about three, and a 2/2 creature six. */

import { type Id, isPlayer, type ObjectId, type PlayerId } from "../../engine/state/ids.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { Sight } from "../../game/sight.ts";
import type { KeywordName } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import { kindsIn } from "../../ir/node.ts";

export const CARD = 3;
export const THE_GAME = 1000;

/** What a keyword adds for each point of power. */
const BY_POWER: Partial<Record<KeywordName, number>> = {
  flying: 0.7,
  "double strike": 1.2,
  "first strike": 0.4,
  lifelink: 0.5,
  menace: 0.3,
  trample: 0.2,
  vigilance: 0.2,
  indestructible: 1,
  defender: -1,
};

export function isLand({ types }: Characteristics): boolean {
  return types.includes("Land");
}

export function isCreature({ types }: Characteristics): boolean {
  return types.includes("Creature");
}

export function worthOf(what: Characteristics): number {
  if (!isCreature(what)) return isLand(what) ? CARD : CARD + what.manaValue;
  const { keywords, activated, triggered, static: statics } = sortAbilities(what.abilities);
  const power = Math.max(0, what.power ?? 0);
  let worth = 1 + 1.5 * power + (what.toughness ?? 0) + activated.length + triggered.length + statics.length / 2;
  for (const keyword of new Set(keywords)) worth += keyword === "deathtouch" ? 2 : power * (BY_POWER[keyword] ?? 0);
  return worth;
}

export function worth(sight: Sight, id: Id): number {
  return isPlayer(id) ? 0 : worthOf(sight.characteristics(id));
}

export function lifeOf(sight: Sight, player: PlayerId): number {
  return sight.players[player]?.life ?? 0;
}

/** Life is dearer the less there is of it. */
export function worthOfLife(life: number, amount: number): number {
  return amount >= life ? THE_GAME : amount * (0.5 + 4 / life);
}

export function permanentsOf(sight: Sight, player: PlayerId, test: (what: Characteristics) => boolean): ObjectId[] {
  return sight.objectsIn("battlefield").filter((id) => sight.holder(id) === player && test(sight.characteristics(id)));
}

export function untappedLands(sight: Sight): ObjectId[] {
  return permanentsOf(sight, sight.player, isLand).filter((id) => !sight.status(id).tapped);
}

const LANDS_WANTED = 5;

/** How much the player wants each card in their hand: lands until there are enough, and spells that can soon be cast. */
export function wantOf(sight: Sight): (id: ObjectId) => number {
  const inHand = sight.objectsIn("hand", sight.player).filter((id) => isLand(sight.characteristics(id)));
  const lands = permanentsOf(sight, sight.player, isLand).length + inHand.length;
  return (id) => {
    const card = sight.characteristics(id);
    if (kindsIn(card).has("castBefore")) return 3 * CARD;
    if (!isLand(card)) return CARD + Math.min(card.manaValue, lands) / 2 - Math.max(0, card.manaValue - lands - 1);
    const others = inHand.includes(id) ? lands - 1 : lands;
    return others < LANDS_WANTED ? 9 - 2 * Math.min(3, others) : 1;
  };
}

export function bestFirst<T>(items: readonly T[], score: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, points: score(item) }))
    .sort((one, other) => other.points - one.points)
    .map(({ item }) => item);
}

export function sum<T>(items: readonly T[], score: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += score(item);
  return total;
}
