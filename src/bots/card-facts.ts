/** What a card is good for, read from its compiled text. */

import { flat } from "../engine/lists.ts";
import { basicLandAbilities } from "../engine/mana/abilities.ts";
import { sortAbilities } from "../engine/state/sorted-abilities.ts";
import type { Characteristics } from "../ir/card.ts";
import type { Effect } from "../ir/effect.ts";
import type { Filter } from "../ir/filter.ts";
import type { ManaCost } from "../ir/mana-cost.ts";
import { nodesOfKind } from "../ir/node.ts";
import type { Selector } from "../ir/selector.ts";
import { BASIC_LAND_TYPES } from "../ir/subtypes.ts";
import { COLORS, type Color, MANA_TYPES, type ManaType } from "../ir/terms.ts";
import { memoized } from "../text/memoized.ts";

export const manaEffectsOf = memoized((card: Characteristics): readonly Effect<"addMana">[] =>
  nodesOfKind<Effect<"addMana">>([basicLandAbilities(card), card.abilities], "addMana"),
);

/** Mana whose type depends on other cards counts as any colour. */
export const manaTypesMade = memoized((card: Characteristics): readonly ManaType[] => {
  const made = manaEffectsOf(card).flatMap(({ mana }) => {
    if (mana.form === "symbols") return flat(mana.options);
    return "manaTypes" in mana && mana.manaTypes.from === "listed" ? mana.manaTypes.types : COLORS;
  });
  return MANA_TYPES.filter((type) => made.includes(type));
});

export const colorsIn = (cost: ManaCost): readonly Color[] =>
  COLORS.filter((color) => cost.some((mana) => mana.symbol === "typed" && mana.types.includes(color)));

/** The colours that it can't be cast without, which for a card with devoid or Phyrexian mana are not its own. */
export const colorsToPay = memoized(({ manaCost }: Characteristics): readonly Color[] => colorsIn(manaCost ?? []));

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
  nodesOfKind<Selector<"choose">>(
    nodesOfKind<Effect<"search">>(tree, "search").map(({ objects }) => objects),
    "choose",
  ).map(({ filter }) => filter),
);

export const searchesForLand = memoized((tree: object): boolean => {
  const types = nodesOfKind<Filter<"type">>(searchesOf(tree), "type").map(({ type }) => type);
  const subtypes = nodesOfKind<Filter<"subtype">>(searchesOf(tree), "subtype").map(({ subtype }) => subtype);
  return types.includes("Land") || subtypes.some((subtype) => BASIC_LAND_TYPES.has(subtype));
});
