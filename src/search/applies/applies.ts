import type { PrintedCard } from "../../cards/printed.ts";
import { compileCard } from "../../compile/compile.ts";
import { walk } from "../../ir/node.ts";
import { isRuleNumber } from "../../rules/citation.ts";
import type { AppliedRule } from "./applied-rule.ts";

export function rulesThatApply(card: PrintedCard): AppliedRule[] {
  const found = new Map<string, AppliedRule>();
  walk(compileCard(card), (node) => {
    if (!("rule" in node && "text" in node) || typeof node.rule !== "string" || !isRuleNumber(node.rule)) return;
    const because = String(node.text);
    const start = card.oracle_text?.indexOf(because) ?? -1;
    const places = start < 0 ? [] : [{ face: 0, field: "oracle_text" as const, start, end: start + because.length }];
    found.set(node.rule, { number: node.rule, because, places });
  });
  return [...found.values()];
}
