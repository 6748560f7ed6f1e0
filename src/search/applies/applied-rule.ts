import type { RuleNumber } from "../../rules/numbers.ts";

export type PrintedField =
  "name" | "mana_cost" | "type_line" | "oracle_text" | "power" | "toughness" | "loyalty" | "defense";

/** Some words of a card: `faces[face][field].slice(start, end)`, as printed, with any reminder text still in place. */
export interface Place {
  readonly face: number;
  readonly field: PrintedField;
  readonly start: number;
  readonly end: number;
}

export interface AppliedRule {
  /** In the pinned edition. */
  readonly number: RuleNumber;
  /** The words of the card that bring it in. Where several do, the first. */
  readonly because: string;
  /** All the words that bring it in. */
  readonly places: readonly Place[];
}
