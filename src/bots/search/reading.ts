/** Simple questions about any part of a card's compiled text. */

import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import { kindsIn, nodesOfKind } from "../../ir/node.ts";
import type { Zone } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { searchesForLand } from "../card-facts.ts";

export const mentions = (tree: object, ...kinds: readonly string[]): boolean =>
  kinds.some((kind) => kindsIn(tree).has(kind));

export const looksAt = (tree: object, zone: Zone): boolean =>
  nodesOfKind<Filter<"in">>(tree, "in").some((filter) => filter.zone === zone);

export const looksAtGraveyard = memoized((tree: object): boolean => looksAt(tree, "graveyard"));

/** It draws cards, or gets at those on top of the library. */
export const digs = (tree: object): boolean =>
  mentions(tree, "draw") || (mentions(tree, "topOfLibrary") && mentions(tree, "move"));

/** For two mana or less. */
export const findsLand = memoized(
  (card: Characteristics): boolean =>
    searchesForLand(card) &&
    (card.manaValue <= 2 || sortAbilities(card.abilities).activated.some(({ zones }) => zones?.includes("hand"))),
);

export const givesUpItself = ({ cost }: ActivatedAbility): boolean =>
  nodesOfKind<Effect<"sacrifice">>(cost, "sacrifice").some(({ objects }) => objects.kind === "self");

export const spendsOtherCards = (cost: Cost): boolean =>
  cost.some((part) => mentions(part, "choose") && mentions(part, "discard", "sacrifice", "move"));

/** It costs no mana and does not tap, so it can be used again at once. */
export const isFree = ({ cost, limit }: ActivatedAbility): boolean =>
  limit === undefined && cost.every(({ kind }) => kind === "action");

export const namesType = (tree: object, type: string): boolean =>
  nodesOfKind<Filter<"type">>(tree, "type").some((filter) => filter.type === type);

export const destinationsIn = (tree: object): Zone[] => nodesOfKind<Effect<"move">>(tree, "move").map(({ to }) => to);

export const millsToLand = memoized(
  (tree: object): boolean =>
    namesType(nodesOfKind(tree, "firstInLibrary"), "Land") && destinationsIn(tree).join() === "graveyard",
);

export const reanimates = memoized(
  (tree: object): boolean => looksAtGraveyard(tree) && destinationsIn(tree).includes("battlefield"),
);
