import type { RuleNumber } from "../../rules/numbers.ts";
import { BREADTH } from "./breadth.ts";

let breadths: ReadonlyMap<string, number> | undefined;

/** How many real cards a rule applied to when they were last counted. The fewer, the more particular it is. */
export function breadthOf(number: RuleNumber): number {
  breadths ??= new Map(Array.from(BREADTH.matchAll(/(\S+)=(\d+)/g), ([, rule = "", cards]) => [rule, Number(cards)]));
  return breadths.get(number) ?? 0;
}
