import { openRules } from "../../node/open.ts";
import type { Store } from "../../node/store/store.ts";
import type { QuotedRule } from "../../scenario/report/cited-rules.ts";
import type { Style } from "../../scenario/report/style.ts";
import type { ScenarioResult } from "../../scenario/result.ts";
import { printWarning } from "../output.ts";

export interface Quoter {
  quote(result: Pick<ScenarioResult, "events" | "why" | "whyNot">): QuotedRule[];
  lines(rules: readonly QuotedRule[], style: Style): string[];
}

export async function openQuoter(store: Store): Promise<Quoter | undefined> {
  const edition = openRules(store);
  if (!edition) {
    printWarning('There are no rules to quote. Run "judgecall data update", or "judgecall data import --rules FILE".');
    return undefined;
  }
  const { reasonsIn, ruleLines, ruleQuoter } = await import("../../scenario/report/cited-rules.ts");
  const quote = ruleQuoter(edition);
  return {
    quote: (result) => quote([...result.events, ...reasonsIn(result)]),
    lines: ruleLines,
  };
}
