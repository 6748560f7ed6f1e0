import type { Measure } from "../../../ir/amount.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

/** Something of which an object has some number of values, which it may have in common with another. */
export type Trait =
  | "name"
  | "color"
  | "color pair"
  | "nonbasic land type"
  | "card type"
  | "supertype"
  | "subtype"
  | "permanent type"
  | "creature type"
  | "planeswalker type"
  | "land type"
  | "basic land type"
  | "mana value"
  | "mana cost"
  | "power"
  | "toughness"
  | "kind of counter"
  | "controller"
  | "owner";

declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    /** The X that was announced for a spell. */
    announcedX: NoFields;
    /** 107.4b: what the numerical symbols in its mana cost come to, with {X} for a spell. */
    genericMana: NoFields;
  }

  interface AmountKinds {
    /** How many different values there are among the objects: "card types among cards in your graveyard". */
    variety: { trait: Trait; among: Selector };
    /** The most objects that have one value in common. */
    mostAlike: { trait: Trait; among: Selector };
    /** What a number comes to for each, with `candidate` standing for it: "the greatest number of … a player controls". */
    extreme: { of: Amount; among: Selector; take: "greatest" | "least" };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It has a value in common with at least one of those. */
    shares: { trait: Trait; with: Selector };
    parity: { measure: Measure; odd: boolean };
    noAbilities: NoFields;
    xInManaCost: NoFields;
    repeatsManaSymbol: NoFields;
  }
}
