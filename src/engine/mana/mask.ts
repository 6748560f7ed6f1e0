import type { ManaType } from "../../ir/terms.ts";
import { MANA_TYPES } from "../../ir/terms.ts";

/** A set of types of mana, one bit for each. */
export type Mask = number;
export const maskOf = (types: readonly ManaType[]): Mask =>
  types.reduce((mask, type) => mask | (1 << MANA_TYPES.indexOf(type)), 0);
const TYPES_BY_MASK = Array.from({ length: 1 << MANA_TYPES.length }, (_, mask) =>
  MANA_TYPES.filter((_type, bit) => mask & (1 << bit)),
);
export const typesOf = (mask: Mask): readonly ManaType[] => TYPES_BY_MASK[mask] ?? [];
export const ANY_TYPE = maskOf(MANA_TYPES);
