import type { Characteristics } from "../../ir/card.ts";
import type { Types } from "../../ir/static.ts";
import { BASIC_LAND_TYPES, SUBTYPES } from "../../ir/subtypes.ts";
import { CARD_TYPES, type CardType, SUPERTYPES } from "../../ir/terms.ts";
import { listed } from "../explain.ts";
import { flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";

/** The card types that a subtype goes with. One that the rules do not list is taken for a creature type. */
function familyOf(subtype: string): readonly CardType[] {
  return SUBTYPES.get(subtype) ?? ["Creature", "Kindred"];
}

/** Keeps only the subtypes that go with its card types (205.3d), and gives a creature numbers (208.5). */
function retyped(old: Characteristics, types: readonly CardType[], subtypes: readonly string[]): Characteristics {
  const least = types.includes("Creature") ? 0 : null;
  return {
    ...old,
    types,
    subtypes: subtypes.filter((subtype) => familyOf(subtype).some((type) => types.includes(type))),
    power: old.power ?? least,
    toughness: old.toughness ?? least,
  };
}

export function withTypes(
  old: Characteristics,
  { supertypes = [], types = [], subtypes = [] }: Types,
): Characteristics {
  return retyped(
    { ...old, supertypes: SUPERTYPES.filter((each) => old.supertypes.includes(each) || supertypes.includes(each)) },
    CARD_TYPES.filter((each) => old.types.includes(each) || types.includes(each)),
    [...new Set([...old.subtypes, ...subtypes])],
  );
}

/** 205.1a. A land that is given a basic land type loses its rules text too (305.7). */
export function withSubtypesSet(old: Characteristics, subtypes: readonly string[]): Characteristics {
  const families = flatMap(subtypes, familyOf);
  const kept = old.subtypes.filter((subtype) => !familyOf(subtype).some((type) => families.includes(type)));
  const losesText = old.types.includes("Land") && subtypes.some((subtype) => BASIC_LAND_TYPES.has(subtype));
  return retyped(losesText ? { ...old, abilities: [] } : old, old.types, [...kept, ...subtypes]);
}

function typesText({ supertypes = [], types = [], subtypes = [] }: Types): string {
  return listed([...[...supertypes, ...types].map((word) => word.toLowerCase()), ...subtypes]);
}

export const typeChanges = {
  addTypes: {
    layer: "4",
    apply: (_ctx, node, old) => withTypes(old, node),
    phrase: (_ctx, node) => `adds ${typesText(node)} to its types`,
  },
  loseTypes: {
    layer: "4",
    apply: (_ctx, { supertypes = [], types = [], subtypes = [] }, old) =>
      retyped(
        { ...old, supertypes: old.supertypes.filter((each) => !supertypes.includes(each)) },
        old.types.filter((each) => !types.includes(each)),
        old.subtypes.filter((each) => !subtypes.includes(each)),
      ),
    phrase: (_ctx, node) => `drops ${typesText(node)} from its types`,
  },
  setCardTypes: {
    layer: "4",
    apply: (_ctx, { types }, old) => {
      const stays = (type: CardType): boolean => (type === "Instant" || type === "Sorcery") && old.types.includes(type);
      const now = CARD_TYPES.filter((type) => types.includes(type) || stays(type));
      return retyped(old, now, old.subtypes);
    },
    phrase: (_ctx, node) => `has ${typesText(node)} in place of its card types`,
  },
  setSubtypes: {
    layer: "4",
    removesAbilities: true,
    apply: (_ctx, { subtypes }, old) => withSubtypesSet(old, subtypes),
    phrase: (_ctx, node) => `has ${typesText(node)} in place of its subtypes of that kind`,
  },
  everySubtype: {
    layer: "4",
    apply: (_ctx, { of, lose }, old) => {
      const isOfKind = (subtype: string): boolean => familyOf(subtype).includes(of);
      if (lose) return { ...old, subtypes: old.subtypes.filter((subtype) => !isOfKind(subtype)) };
      return withTypes(old, { subtypes: [...SUBTYPES.keys()].filter(isOfKind) });
    },
    phrase: (_ctx, { of, lose }) =>
      lose ? `loses all ${of.toLowerCase()} types` : `is every ${of.toLowerCase()} type`,
  },
} satisfies Mechanic["modifications"];
