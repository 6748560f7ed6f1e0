/** Builders for wordings about what has happened (608.2i). */

import type { Amount, AmountNode, LongPeriod } from "../../ir/amount.ts";
import { atLeast, CANDIDATE } from "../../ir/build.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { type Bound, type Category, words } from "../../oracle/index.ts";

export type When = AmountNode<"occurred">["when"];

export const whichTurn: Category<When> = words({ "[so far] this turn": "this turn", "last turn": "last turn" });
export const longPeriod: Category<LongPeriod> = words({
  "(this game|yet)": "this game",
  "since your last turn": "since your last turn",
  "since your last upkeep": "since your last upkeep",
  "during your last combat": "during your last combat",
});

export const THIS_ONE: Filter = { kind: "is", of: CANDIDATE };

export const totalOf = (event: Pattern, when: When): Amount => ({ kind: "occurred", event, when, take: "amount" });

/** It happened at all or, given a size, its amounts come to that. */
export function happened(event: Pattern, when: When, size: Bound | null = null): Condition {
  if (size) return { kind: "compare", left: totalOf(event, when), comparison: size.comparison, right: size.amount };
  return atLeast(1, { kind: "occurred", event, when, take: "events" });
}

export const suchThat = (condition: Condition): Filter => ({ kind: "suchThat", condition });
