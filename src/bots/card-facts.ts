/** What a card is good for, read from its compiled text. */

import { flat } from "../engine/lists.ts";
import { basicLandAbilities } from "../engine/mana/abilities.ts";
import { sortAbilities } from "../engine/state/sorted-abilities.ts";
import type { Characteristics } from "../ir/card.ts";
import type { Effect } from "../ir/effect.ts";
import type { Filter } from "../ir/filter.ts";
import { isKind, walk } from "../ir/node.ts";
import type { Selector } from "../ir/selector.ts";
import { BASIC_LAND_TYPES } from "../ir/subtypes.ts";
import { COLORS, MANA_TYPES, type ManaType, PERMANENT_TYPES } from "../ir/terms.ts";
import { memoized } from "../text/memoized.ts";

/** The nodes of one kind in an IR tree. */
export function nodesIn<T extends { readonly kind: string }>(tree: unknown, kind: T["kind"]): T[] {
  const found: T[] = [];
  walk(tree, (node) => {
    if (isKind<T>(node, kind)) found.push(node);
  });
  return found;
}

export const isPermanent = ({ types }: Characteristics): boolean =>
  types.some((type) => PERMANENT_TYPES.includes(type));

export const manaEffectsOf = memoized((card: Characteristics): readonly Effect<"addMana">[] =>
  nodesIn<Effect<"addMana">>([basicLandAbilities(card), card.abilities], "addMana"),
);

/** Mana whose type is chosen, or depends on other cards, counts as any colour. */
export const manaTypesMade = memoized((card: Characteristics): readonly ManaType[] => {
  const made = manaEffectsOf(card).flatMap(({ mana }) => (mana.form === "symbols" ? flat(mana.options) : COLORS));
  return MANA_TYPES.filter((type) => made.includes(type));
});

export const alwaysEntersTapped = memoized((card: Characteristics): boolean =>
  sortAbilities(card.abilities).static.some(
    ({ effects, condition }) =>
      !condition &&
      effects.some(
        (effect) => effect.kind === "replace" && effect.event.kind === "enters" && effect.with.kind === "entersTapped",
      ),
  ),
);

/** What its searches can find. */
export const searchesOf = memoized((tree: object): readonly Filter[] =>
  nodesIn<Selector<"choose">>(
    nodesIn<Effect<"search">>(tree, "search").map(({ objects }) => objects),
    "choose",
  ).map(({ filter }) => filter),
);

export const searchesForLand = memoized((tree: object): boolean => {
  const types = nodesIn<Filter<"type">>(searchesOf(tree), "type").map(({ type }) => type);
  const subtypes = nodesIn<Filter<"subtype">>(searchesOf(tree), "subtype").map(({ subtype }) => subtype);
  return types.includes("Land") || subtypes.some((subtype) => BASIC_LAND_TYPES.has(subtype));
});
