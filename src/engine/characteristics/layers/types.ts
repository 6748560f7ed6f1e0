import type { Characteristics } from "../../../ir/card.ts";
import type { Types } from "../../../ir/static.ts";
import { BASIC_LAND_TYPES, familyOf, newSubtypesOf, SUBTYPES } from "../../../ir/subtypes.ts";
import { CARD_TYPES, type CardType, SUPERTYPES } from "../../../ir/terms.ts";
import type { Game } from "../../game.ts";
import { flatMap } from "../../lists.ts";
import type { Mechanic } from "../../rulebook.ts";
import { listed } from "../words/names.ts";

/** Keeps only the subtypes that go with its card types (205.3d), and gives a creature numbers (208.5). */
function retyped(
  game: Game,
  old: Characteristics,
  types: readonly CardType[],
  subtypes: readonly string[],
): Characteristics {
  const least = types.includes("Creature") ? 0 : null;
  return {
    ...old,
    types,
    subtypes: subtypes.filter((subtype) => familyOf(subtype, game.newSubtypes).some((type) => types.includes(type))),
    power: old.power ?? least,
    toughness: old.toughness ?? least,
  };
}

export function withTypes(
  game: Game,
  old: Characteristics,
  { supertypes = [], types = [], subtypes = [] }: Types,
): Characteristics {
  return retyped(
    game,
    { ...old, supertypes: SUPERTYPES.filter((each) => old.supertypes.includes(each) || supertypes.includes(each)) },
    CARD_TYPES.filter((each) => old.types.includes(each) || types.includes(each)),
    [...new Set([...old.subtypes, ...subtypes])],
  );
}

/** 205.1a. A land that is given a basic land type loses its rules text too (305.7). */
export function withSubtypesSet(game: Game, old: Characteristics, subtypes: readonly string[]): Characteristics {
  const families = flatMap(subtypes, (subtype) => familyOf(subtype, game.newSubtypes));
  const kept = old.subtypes.filter(
    (subtype) => !familyOf(subtype, game.newSubtypes).some((type) => families.includes(type)),
  );
  const losesText = old.types.includes("Land") && subtypes.some((subtype) => BASIC_LAND_TYPES.has(subtype));
  return retyped(game, losesText ? { ...old, abilities: [] } : old, old.types, [...kept, ...subtypes]);
}

function typesText({ supertypes = [], types = [], subtypes = [] }: Types): string {
  return listed([...[...supertypes, ...types].map((word) => word.toLowerCase()), ...subtypes]);
}

export const typeChanges = {
  addTypes: {
    reads: [],
    changes: ({ supertypes = [], types = [], subtypes = [] }) => [
      ...[...supertypes, ...types, ...subtypes].map((word) => `types: ${word}` as const),
      "abilities: intrinsic",
      "power and toughness",
    ],
    layer: "4",
    apply: ({ game }, node, old) => withTypes(game, old, node),
    phrase: (_ctx, node) => `adds ${typesText(node)} to its types`,
  },
  loseTypes: {
    reads: [],
    changes: ["types", "abilities", "power and toughness"],
    layer: "4",
    apply: ({ game }, { supertypes = [], types = [], subtypes = [] }, old) =>
      retyped(
        game,
        { ...old, supertypes: old.supertypes.filter((each) => !supertypes.includes(each)) },
        old.types.filter((each) => !types.includes(each)),
        old.subtypes.filter((each) => !subtypes.includes(each)),
      ),
    phrase: (_ctx, node) => `drops ${typesText(node)} from its types`,
  },
  setCardTypes: {
    reads: [],
    changes: ["types", "abilities", "power and toughness"],
    layer: "4",
    apply: ({ game }, { types }, old) => {
      const stays = (type: CardType): boolean => (type === "Instant" || type === "Sorcery") && old.types.includes(type);
      const now = CARD_TYPES.filter((type) => types.includes(type) || stays(type));
      return retyped(game, old, now, old.subtypes);
    },
    phrase: (_ctx, node) => `has ${typesText(node)} in place of its card types`,
  },
  setSubtypes: {
    reads: [],
    changes: ["types", "abilities", "power and toughness"],
    overrides: ["everySubtype", "addTypes"],
    layer: "4",

    apply: ({ game }, { subtypes }, old) => withSubtypesSet(game, old, subtypes),
    phrase: (_ctx, node) => `has ${typesText(node)} in place of its subtypes of that kind`,
  },
  everySubtype: {
    reads: [],
    changes: ["types", "abilities: intrinsic"],
    layer: "4",
    apply: ({ game }, { of, but = [], lose }, old) => {
      const isOfKind = (subtype: string): boolean => familyOf(subtype, game.newSubtypes).includes(of);
      if (lose) return { ...old, subtypes: old.subtypes.filter((subtype) => !isOfKind(subtype)) };
      const all = [...SUBTYPES.keys()].filter(isOfKind).concat(newSubtypesOf(of, game.newSubtypes));
      return withTypes(game, old, { subtypes: all.filter((subtype) => !but.includes(subtype)) });
    },
    phrase: (_ctx, { of, but, lose }) =>
      lose
        ? `loses all ${of.toLowerCase()} types`
        : `is every ${of.toLowerCase()} type${but ? ` but ${listed(but)}` : ""}`,
  },
} satisfies Mechanic["modifications"];
