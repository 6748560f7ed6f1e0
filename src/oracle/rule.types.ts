import { category, rule, t } from "./rule.ts";

/** Never called. It is here so that the type check fails if a builder could ignore a slot. */
export function ignoringASlot(): void {
  const number = category<number>("number");
  // @ts-expect-error the second slot has no parameter
  rule(number, t`${number} plus ${number}`, (first) => first);
}
