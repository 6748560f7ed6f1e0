import type { Filter } from "../../../ir/filter.ts";
import { cardType, contains, isKind, list, oneOf, rewrite, rider, rule, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

export const repeatedProcesses: Text = [
  rule(rider, t`[then] repeat this process for ${list(oneOf(t`a ${cardType}`), "and")}`, (others) => (before) => {
    const named: Filter<"type">[] = [];
    contains(before, (node) => {
      if (isKind<Filter<"type">>(node, "type") && !named.includes(node)) named.push(node);
      return false;
    });
    // The process must speak of exactly one type, which is the one that varies.
    const [first, another] = named;
    if (!first || another) return undefined;
    const effect = rewrite(before, (node) => (node === first ? { kind: "currentType" } : undefined));
    return { kind: "forEachType", types: [first.type, ...others], effect };
  }),
];
