/** MTG Arena's changed version of a card has that card's name after "A-". */
import { memoized } from "../text/memoized.ts";

/** Whether somebody who types this may be after one. */
export const startsAsRebalanced = (typed: string): boolean => /^a-/i.test(typed);

/** Those whose original is among the names too. A name may start in that way by chance. */
export const rebalancedAmong: (names: readonly string[]) => ReadonlySet<string> = memoized((names) => {
  const byOriginal = new Map(names.filter(startsAsRebalanced).map((name) => [name.replaceAll("A-", ""), name]));
  return new Set(names.flatMap((name) => byOriginal.get(name) ?? []));
});

/** The names that may be offered for what is typed. */
export function withoutRebalanced(names: readonly string[], typed: string): readonly string[] {
  const rebalanced = rebalancedAmong(names);
  return startsAsRebalanced(typed) ? names : names.filter((name) => !rebalanced.has(name));
}
