import type { RuleNumber } from "../../rules/numbers.ts";
import { BREADTH } from "./breadth.ts";

let breadths: ReadonlyMap<string, number> | undefined;

/** How many real cards a rule applied to when they were last counted. The fewer, the more particular it is. */
export function breadthOf(number: RuleNumber): number {
  breadths ??= new Map(Array.from(BREADTH.matchAll(/(\S+)=(\d+)/g), ([, rule = "", cards]) => [rule, Number(cards)]));
  return breadths.get(number) ?? 0;
}

/** The most particular first. The subrules of a keyword ability stay together and in order, at the place of the rarest. */
export function inOrder(numbers: readonly RuleNumber[]): RuleNumber[] {
  const groupOf = (number: RuleNumber): string => (number.startsWith("702.") ? number.replace(/[a-z]+$/, "") : number);
  const byBreadth = numbers.toSorted((a, b) => breadthOf(a) - breadthOf(b));
  return [...new Set(byBreadth.map(groupOf))].flatMap((group) =>
    numbers.filter((each) => groupOf(each) === group).sort(),
  );
}
