import type { Amount } from "../../ir/amount.ts";
import type { Condition } from "../../ir/condition.ts";
import { isKind } from "../../ir/node.ts";
import type { Antecedent } from "./antecedents.ts";
import type { Site } from "./sites.ts";
import { nearest } from "./sites.ts";

/** The number that a bound condition asks about. Of a list, that is its last part's. */
export function amountAskedBy(test: unknown): Amount | undefined {
  if (isKind<Condition<"and">>(test, "and")) return amountAskedBy(test.of.at(-1));
  if (
    isKind<Condition<"fits">>(test, "fits") &&
    test.filter.kind === "measures" &&
    test.filter.measure.kind === "counters"
  )
    return { kind: "measured", measure: test.filter.measure, of: test.subject, take: "total" };
  const left = isKind<Condition<"compare">>(test, "compare")
    ? test.left
    : isKind<Condition<"prime">>(test, "prime")
      ? test.number
      : undefined;
  if (typeof left !== "object") return undefined;
  if (left.kind === "occurred")
    return left.event.kind === "gainsLife" || left.event.kind === "losesLife" ? { ...left, take: "amount" } : undefined;
  return left.kind === "count" || left.kind === "measured" ? left : undefined;
}

/** The condition under which the pronoun stands, if it asks about a number. */
export function askingCondition(site: Site): Antecedent | undefined {
  const holder = nearest(
    site,
    ({ key, parent }) => key === "ifSo" || (key === "body" && parent?.node.interveningIf !== undefined),
  )?.parent;
  const test = holder?.children.find(({ key }) => key === "condition" || key === "interveningIf");
  if (!test || amountAskedBy(test.node) === undefined) return undefined;
  return { site: test, from: "noun", end: test.end, aside: false, done: [], identity: test.phrase };
}
