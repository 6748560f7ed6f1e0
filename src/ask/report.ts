/** An answer as text: the answer first, and then what it rests on. */
import { sentence, story } from "../scenario/report/answer.ts";
import type { Style } from "../scenario/report/style.ts";
import { lines, numbered, opening, section } from "../search/pages/lines.ts";
import type { AskResult } from "./result.ts";

export interface ReportOptions {
  /** Also tell the whole play. */
  readonly play?: boolean;
  /** Also give the scenario of a question that was played. */
  readonly scenario?: boolean;
}

/** The later matches are only pointed to. */
const QUOTED_WHOLE = 3;

function marked({ question, unread }: AskResult): string {
  return unread.reduceRight(
    (text, { at, end }) => `${text.slice(0, at)}»${text.slice(at, end)}«${text.slice(end)}`,
    question,
  );
}

export function answerLines(result: AskResult, style: Style, options: ReportOptions = {}): string[] {
  const { status, answer, because, outcomes, reading, assumed, rulings, matches, events, scenario } = result;
  const indented = (texts: readonly string[]): string[] => texts.flatMap((text) => lines(text, 2, style));
  const isPlayed = events.length > 0 || reading.length > 0;
  const reasons = because.filter(({ text }) => !matches.some((match) => match.text === text));
  const rules = matches.flatMap(({ number, text }, at) =>
    numbered(number, at < QUOTED_WHOLE && status === "reference" ? text : opening(text, 160), 2, style),
  );
  return [
    ...lines(answer, 0, style, status === "unread" || status === "unsupported" ? "yellow" : "bold"),
    ...section("Where reading stopped", result.unread.length > 0 ? indented([marked(result)]) : [], style),
    ...section("Outcomes", indented(outcomes.map((each) => `If ${each.when.join(" and ")}: ${each.answer}`)), style),
    ...section(
      "Why",
      reasons.flatMap(({ text, rules }) => sentence(text, rules, 2, style)),
      style,
    ),
    ...section("Rules that match", rules, style),
    ...section("How the question was read", indented(reading), style),
    ...section("Assumed", indented(assumed), style),
    ...section(
      "Official rulings",
      indented(rulings.map(({ card, comment, published_at: day }) => `${card}${day ? ` (${day})` : ""}: ${comment}`)),
      style,
    ),
    ...section("The play", options.play ? story({ events, checks: [] }, style) : [], style),
    ...section(
      isPlayed ? "The scenario" : "A scenario to start from",
      scenario && (options.scenario || !isPlayed)
        ? lines(scenario.trimEnd(), 0, { ...style, width: Number.POSITIVE_INFINITY })
        : [],
      style,
    ),
  ];
}
