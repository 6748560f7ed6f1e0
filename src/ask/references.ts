/** The published texts that an answer may quote. The user imports them, so either may be missing. */
import type { PrintedCard, Ruling } from "../cards/printed.ts";
import type { RulesEdition } from "../rules/edition.ts";

export interface References {
  rules(): RulesEdition | undefined;
  rulings(card: PrintedCard): readonly Ruling[] | undefined;
}

export const NO_REFERENCES: References = { rules: () => undefined, rulings: () => undefined };
