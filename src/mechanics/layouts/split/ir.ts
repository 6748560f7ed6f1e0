import type { Characteristics } from "../../../ir/card.ts";
import { COLORS } from "../../../ir/terms.ts";

declare module "../../../ir/card.ts" {
  interface Layouts {
    split: true;
    modal_dfc: true;
  }
}

const union = <T>(left: readonly T[], right: readonly T[]): T[] => [...new Set([...left, ...right])];

/** 709.4 */
export function bothHalves(left: Characteristics, right: Characteristics): Characteristics {
  return {
    ...left,
    name: `${left.name} // ${right.name}`,
    manaCost: [...(left.manaCost ?? []), ...(right.manaCost ?? [])],
    manaValue: left.manaValue + right.manaValue,
    colors: COLORS.filter((color) => left.colors.includes(color) || right.colors.includes(color)),
    supertypes: union(left.supertypes, right.supertypes),
    types: union(left.types, right.types),
    subtypes: union(left.subtypes, right.subtypes),
    abilities: [...left.abilities, ...right.abilities],
  };
}
