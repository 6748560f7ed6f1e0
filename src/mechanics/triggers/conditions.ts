/** Conditions that mostly stand as the intervening "if" of a triggered ability (603.4). */
import type { Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import { anyOf, factsOf, objects, rule, type Text, t } from "../../oracle/index.ts";
import { measured } from "../../oracle/nouns/amounts.ts";
import { objectState } from "../../oracle/nouns/conditions.ts";

const isOne = (some: Selector): boolean => some.kind !== "choose" && !factsOf(some).plural;

const exceeds =
  (other: Selector) =>
  (kind: "power" | "toughness"): Filter => ({
    kind: "measures",
    measure: { kind },
    comparison: ">",
    amount: measured({ kind }, other),
  });

export const furtherConditions: Text = [
  rule(objectState, t`has greater power or toughness than ${objects}`, (other) =>
    isOne(other) ? anyOf(...(["power", "toughness"] as const).map(exceeds(other))) : undefined,
  ),
];
