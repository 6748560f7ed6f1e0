import { citationResolver, isRuleNumber } from "../../rules/citation.ts";
import type { RulesEdition } from "../../rules/edition.ts";
import type { ExplainedEvent } from "../result.ts";
import { paragraph } from "./answer.ts";
import type { Style } from "./style.ts";

export interface QuotedRule {
  readonly number: string;
  /** Absent where the imported edition no longer has the words that were cited. */
  readonly text?: string;
  /** Its number in the imported edition, if that is another. */
  readonly movedTo?: string;
}

/** Quotes each rule that some events cite, once and in the rules' order. */
export function ruleQuoter(edition: RulesEdition): (events: readonly Pick<ExplainedEvent, "rules">[]) => QuotedRule[] {
  const resolve = citationResolver(edition);
  return (events) =>
    [...new Set(events.flatMap((event) => event.rules))]
      .filter(isRuleNumber)
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
      .map((number) => {
        const citation = resolve(number);
        if (citation.status === "same") return { number, text: citation.rule.text };
        return citation.status === "moved"
          ? { number, text: citation.rule.text, movedTo: citation.rule.number }
          : { number };
      });
}

export function ruleLines(rules: readonly QuotedRule[], style: Style): string[] {
  if (rules.length === 0) return [];
  const lines = rules.flatMap(({ number, text, movedTo }) => {
    const words = text ?? "(The imported edition words this rule differently, or lacks it.)";
    return paragraph(`${number}${movedTo ? ` (${movedTo} in the imported edition)` : ""} ${words}`, 2, style);
  });
  return [style.paint("cyan", "Rules cited"), ...lines];
}
