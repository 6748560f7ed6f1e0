import type { Ability } from "./ability.ts";
import type { ManaCost } from "./mana-cost.ts";
import type { CardType, Color, Supertype } from "./terms.ts";
import { PERMANENT_TYPES } from "./terms.ts";

/** 109.3. `null` is a characteristic that the object does not have. */
export interface Characteristics {
  /** Empty if it has no name. */
  readonly name: string;
  readonly manaCost: ManaCost | null;
  /** With X as 0. It is kept apart from the cost because a back face takes its front face's (202.3b). */
  readonly manaValue: number;
  readonly colors: readonly Color[];
  readonly supertypes: readonly Supertype[];
  readonly types: readonly CardType[];
  readonly subtypes: readonly string[];
  /** Without the mana abilities of basic land types, which the engine adds (305.6). */
  readonly abilities: readonly Ability[];
  /** A printed `*` is 0 here, and a characteristic-defining ability sets it (208.2a). */
  readonly power: number | null;
  readonly toughness: number | null;
  readonly loyalty: number | null;
  readonly defense: number | null;
  /** Where an object has become a copy: when, and the abilities that came from the original (607.5). */
  readonly copied?: { readonly at: number; readonly abilities: readonly Ability[] };
}

/** How a card's faces go together. */
export interface Layouts {
  normal: true;
  transform: true;
}

export interface CompiledCard {
  /** The full name, as in "Fire // Ice". */
  readonly name: string;
  readonly layout: keyof Layouts;
  readonly faces: readonly [Characteristics, ...Characteristics[]];
  /** Its characteristics where no one face is up: the front face's, or both halves' of a split card (709.4). */
  readonly whole: Characteristics;
}

export const NO_CHARACTERISTICS: Characteristics = {
  name: "",
  manaCost: null,
  manaValue: 0,
  colors: [],
  supertypes: [],
  types: [],
  subtypes: [],
  abilities: [],
  power: null,
  toughness: null,
  loyalty: null,
  defense: null,
};

export function isDoubleFaced(card: CompiledCard | null): boolean {
  return card?.layout === "transform" || card?.layout === "modal_dfc";
}

/** 110.4 */
export const hasPermanentType = ({ types }: Characteristics): boolean =>
  types.some((type) => PERMANENT_TYPES.includes(type));
