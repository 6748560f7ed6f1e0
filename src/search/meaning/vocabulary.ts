/** The terms by which cards are searched by meaning. This is plain data, so that a query can be read without the compiler. */
import type { CostTerm, DoesTerm, EventTerm } from "../../about/about.ts";
import { COST, COST_ALIASES, DOES, DOES_ALIASES, EVENTS, EVENTS_ALIASES } from "../../about/terms.ts";

export type MeaningOperator = "does" | "trigger" | "cost" | "replaces";
export type Meaning = `does:${DoesTerm}` | `${"trigger" | "replaces"}:${EventTerm}` | `cost:${CostTerm}`;
type ByOperator = Readonly<Record<MeaningOperator, Readonly<Record<string, string>>>>;

/** Each operator's values, with a line on each. */
export const MEANINGS: ByOperator = { does: DOES, trigger: EVENTS, cost: COST, replaces: EVENTS };

/** Other words that people use for a value. */
export const MEANING_ALIASES: ByOperator = {
  does: DOES_ALIASES,
  trigger: EVENTS_ALIASES,
  cost: COST_ALIASES,
  replaces: EVENTS_ALIASES,
};
