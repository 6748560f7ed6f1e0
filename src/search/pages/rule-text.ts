import { PLAIN, type Style } from "../../scenario/report/style.ts";
import { lines, numbered, opening, section } from "./lines.ts";
import type { GlossaryPage, NumberPage, RuleMention, RulePage, RuleText, SearchPage } from "./page.ts";

function wholeRule({ number, text, examples }: RuleText, indent: number, style: Style): string[] {
  return [
    ...numbered(number, text, indent, style),
    ...examples.flatMap((example) => lines(`Example: ${example.text}`, indent + 4, style, "dim")),
  ];
}

const MOST_MENTIONS = 12;

function mentions(rules: readonly RuleMention[], style: Style): string[] {
  const rest = rules.slice(MOST_MENTIONS).map(({ number }) => number);
  return [
    ...rules.slice(0, MOST_MENTIONS).flatMap(({ number, text }) => numbered(number, opening(text, 90), 2, style)),
    ...(rest.length > 0 ? lines(`and ${rest.join(", ")}`, 2, style) : []),
  ];
}

/** The last part of a page. */
export function bestKnownLines(page: RulePage, style: Style = PLAIN): string[] {
  const cards = page.kind === "search" ? undefined : page.cards;
  if (!cards || cards.total === 0) return [];
  const { names, total, query } = cards;
  const rest =
    total === names.length ? [] : lines(`All ${total ?? "of them"}: judgecall search ${query}`, 2, style, "dim");
  return section("Cards that it applies to", [...names.flatMap((name) => lines(name, 2, style)), ...rest], style);
}

function numberLines(page: NumberPage, style: Style): string[] {
  const path = page.parents.map(({ number, text }) => `${number} ${opening(text, 40)}`).join(" › ");
  return [
    ...(path ? lines(path, 0, style, "dim") : []),
    ...wholeRule(page, 0, style),
    ...page.subrules.flatMap((rule) => wholeRule(rule, /[a-z]$/.test(rule.number) ? 4 : 2, style)),
    ...section("Refers to", mentions(page.refersTo, style), style),
    ...section("Referred to by", mentions(page.referredToBy, style), style),
  ];
}

function glossaryLines({ term, text, rules }: GlossaryPage, style: Style): string[] {
  return [
    ...lines(term, 0, style, "bold"),
    ...lines(text, 2, style),
    ...section(
      "Rules",
      rules.flatMap((rule) => wholeRule(rule, 2, style)),
      style,
    ),
  ];
}

function searchLines({ query, total, matches, terms }: SearchPage, style: Style): string[] {
  const count = total === 0 ? "No rule matches" : total === 1 ? "1 rule matches" : `${total} rules match`;
  const rest = total > matches.length ? ` These are the best ${matches.length}; --limit shows more.` : "";
  return [
    ...lines(`${count} "${query}".${rest}`, 0, style),
    ...matches.flatMap(({ number, heading, text }) => [
      "",
      ...numbered(number, heading ? `(${heading}) ${text}` : text, 0, style),
    ]),
    ...section("In the glossary", terms.length > 0 ? lines(terms.join("; "), 2, style) : [], style),
  ];
}

/** The page of a rule, a term or a search, as text. */
export function ruleLines(page: RulePage, style: Style = PLAIN): string[] {
  const { effective } = page.edition;
  return [
    ...page.notes.flatMap((note) => lines(note, 0, style, "yellow")),
    ...(page.kind === "rule" ? numberLines(page, style) : []),
    ...(page.kind === "glossary" ? glossaryLines(page, style) : []),
    ...(page.kind === "search" ? searchLines(page, style) : []),
    "",
    style.paint("dim", `Comprehensive Rules, ${effective ? `effective ${effective}` : "of an edition with no date"}.`),
    ...bestKnownLines(page, style),
  ];
}
