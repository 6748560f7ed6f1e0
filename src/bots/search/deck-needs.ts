/** What a deck list says of how it wants to be played. */

import type { ObjectId } from "../../engine/state/ids.ts";
import type { Sight } from "../../game/sight.ts";
import type { CompiledCard } from "../../ir/card.ts";
import { NO_CHARACTERISTICS } from "../../ir/card.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import { nodesOfKind } from "../../ir/node.ts";
import { COLORS, type Color } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { colorsToPay } from "../card-facts.ts";
import { bestFirst, isCreature, isLand, sum } from "../quick/worth.ts";
import { type Purposes, purposesOf } from "./purposes.ts";
import { findsLand, looksAtGraveyard, mentions } from "./reading.ts";

export interface DeckNeeds {
  /** How much an opponent's life counts, from 1: more, the more of its cards can go for it. */
  readonly aggression: number;
  /** What any card in its graveyard is worth. */
  readonly graveyard: number;
  /** What its spells can put from a graveyard onto the battlefield. */
  readonly reanimates: readonly Filter[];
  /** The mana with which it can do all that it wants. */
  readonly mana: number;
  readonly landShare: number;
  /** It wins by casting many spells in a turn, and then one that counts them. */
  readonly storms: boolean;
  /** It has so few lands that it can fetch them all, mill the rest of its library, and win from its graveyard. */
  readonly emptiesLibrary: boolean;
  /** It means to put its dear creatures onto the battlefield without casting them. */
  readonly sneaks: boolean;
  /** By colour, the share of its spells that need it. */
  readonly colors: Readonly<Record<Color, number>>;
  /** Its creatures' subtypes, the commonest first. */
  readonly subtypes: readonly string[];
}

const MANY_RITUALS = 6;
const PLAYSET = 4;
const FEW_LANDS = 8;

function hurtsPlayers({ whole }: CompiledCard): boolean {
  const bodies = [
    ...nodesOfKind<{ kind: "spell" | "triggered" }>(whole, "spell"),
    ...nodesOfKind<{ kind: "triggered" }>(whole, "triggered"),
  ];
  return bodies.some(
    (body) => nodesOfKind<Effect<"dealDamage">>(body, "dealDamage").length > 0 && mentions(body, "player", "opponent"),
  );
}

const aggressionOf = memoized((card: CompiledCard): number => {
  const { whole } = card;
  const isCheapAttacker =
    isCreature(whole) && whole.manaValue <= 2 && (whole.power ?? 0) > 0 && purposesOf(whole).mana === 0;
  return 1.3 * Number(hurtsPlayers(card)) + 0.4 * Number(isCheapAttacker);
});

/** How much its own life counts, from 1, by the cards that its opponents have shown. */
export function aggressionFaced(sight: Sight): number {
  const shown = [
    ...sight.objectsIn("battlefield"),
    ...sight.players.flatMap(({ id }) => sight.objectsIn("graveyard", id)),
  ]
    .flatMap((id) => (sight.isHostile(id) && sight.card(id)) || [])
    .filter(({ whole }) => !isLand(whole));
  // A few cards say little.
  return 1 + sum(shown, aggressionOf) / (shown.length + 3);
}

/** Told from its list and the lands that it can see. */
export function landsInLibrary(sight: Sight): number {
  const isLandCard = (id: ObjectId): boolean => isLand(sight.card(id)?.whole ?? NO_CHARACTERISTICS);
  const zones = ["hand", "battlefield", "graveyard", "exile"] as const;
  const seen = sum(zones, (zone) => sight.objectsIn(zone, sight.player).filter(isLandCard).length);
  return Math.round(needsOf(sight.deckList).landShare * sight.deckList.length) - seen;
}

export const needsOf = memoized((list: readonly CompiledCard[]): DeckNeeds => {
  const spells = list.filter(({ whole }) => !isLand(whole));
  const share = (test: (card: CompiledCard) => boolean): number =>
    spells.filter(test).length / Math.max(1, spells.length);
  const costs = spells
    .map(({ whole }) => (findsLand(whole) ? 1 : purposesOf(whole).usualCost))
    .sort((one, other) => one - other);
  const subtypes = spells.flatMap(({ whole }) => (isCreature(whole) ? whole.subtypes : []));
  const [W = 0, U = 0, B = 0, R = 0, G = 0] = COLORS.map((color) =>
    share(({ whole }) => colorsToPay(whole).includes(color)),
  );
  const count = (test: (purposes: Purposes) => boolean): number =>
    spells.filter(({ whole }) => test(purposesOf(whole))).length;
  const lands = list.length - spells.length;
  return {
    landShare: lands / Math.max(1, list.length),
    storms: count(({ countsSpells }) => countsSpells) > 0 && count(({ isRitual }) => isRitual) >= MANY_RITUALS,
    sneaks: count(({ sneaksIn }) => sneaksIn) >= PLAYSET,
    emptiesLibrary: lands <= FEW_LANDS && count(({ millsToLand }) => millsToLand) > 0,
    aggression: 1 + sum(spells, aggressionOf) / Math.max(1, spells.length),
    graveyard: Math.min(0.4, 1.5 * share(({ whole }) => looksAtGraveyard(whole) && !mentions(whole, "opponent"))),
    mana: Math.min(7, Math.max(3, costs[Math.floor(0.85 * costs.length)] ?? 0) + 0.5),
    reanimates: [...new Set(spells.flatMap(({ whole }) => purposesOf(whole).reanimates))],
    colors: { W, U, B, R, G },
    subtypes: bestFirst([...new Set(subtypes)], (subtype) => sum(subtypes, (each) => Number(each === subtype))),
  };
});
