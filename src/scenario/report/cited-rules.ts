import type { RulesEdition } from "../../rules/edition.ts";
import type { ExplainedEvent, Reason, ScenarioResult } from "../result.ts";
import { paragraph } from "./answer.ts";
import type { Style } from "./style.ts";

export interface QuotedRule {
  readonly number: string;
  /** Absent where only an excerpt of the rules is imported, which lacks it. */
  readonly text?: string;
}

/** What `--why` and `--why-not` have added to a result. */
export function reasonsIn({ why = [], whyNot }: Pick<ScenarioResult, "why" | "whyNot">): Reason[] {
  return [...why, ...(whyNot ? [whyNot] : [])].flatMap(({ reasons }) => reasons);
}

/** Quotes each rule that some events cite, once and in the rules' order. Their numbers are the edition's own. */
export function ruleQuoter(edition: RulesEdition): (events: readonly Pick<ExplainedEvent, "rules">[]) => QuotedRule[] {
  const texts = new Map(edition.rules.map(({ number, text }) => [number, text]));
  return (events) =>
    [...new Set(events.flatMap((event) => event.rules))]
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
      .map((number) => ({ number, text: texts.get(number) }));
}

export function ruleLines(rules: readonly QuotedRule[], style: Style): string[] {
  if (rules.length === 0) return [];
  const lines = rules.flatMap(({ number, text = "(The imported rules lack it.)" }) =>
    paragraph(`${number} ${text}`, 2, style),
  );
  return [style.paint("cyan", "Rules cited"), ...lines];
}
