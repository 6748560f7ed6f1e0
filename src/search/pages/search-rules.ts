import MiniSearch, { type SearchOptions } from "minisearch";
import { closest } from "../../cards/closest.ts";
import { isRuleNumber } from "../../rules/citation.ts";
import type { Rule } from "../../rules/edition.ts";
import { memoized } from "../../text/memoized.ts";
import { numberLinks } from "./links.ts";
import type { SearchPage } from "./page.ts";
import { inRulesWords } from "./players-words.ts";
import { stem, stemmer, stemsOf, tellingStems, WORD } from "./rule-words.ts";
import { isTitle, type RulesText } from "./rules-text.ts";
import { TOPICS } from "./topics.ts";

const MOST_WORDS = 40;
/** How much a word counts in each part of a rule's entry. */
const WEIGHTS = { topics: 1.6, heading: 1.2, text: 1, glossary: 0.5, examples: 0.3 };
/** In these parts, two words side by side are a term too. */
const PAIRED = ["topics", "heading"];
/** How many of the best matches are tried for the query's very words. */
const CLOSELY_READ = 200;
const SHORTEST_SLIP = 6;
/** The share of a word's letters that may be wrong. */
const SLIP = 0.2;

const saysLittle = (rule: Rule): boolean =>
  isTitle(rule) || /^[^.]* is an? \w+ ability\.$|^Previously, |^For more information|^See rule/.test(rule.text);

/** Each definition goes with the rule that it points to first or, if that is a title, the first under it that says something. */
function definitionsIn(rules: RulesText): Map<string, string> {
  const definitions = new Map<string, string>();
  for (const { term, text } of rules.edition.glossary) {
    const target = numberLinks(text, rules)[0]?.target;
    const pointed = target === undefined ? undefined : rules.rule(target);
    const rule = pointed && isTitle(pointed) ? rules.under(pointed.number).find((each) => !saysLittle(each)) : pointed;
    const definition = `${term} ${text.replace(/See (?:rule|section).*/s, "")}`;
    if (rule) definitions.set(rule.number, `${definitions.get(rule.number) ?? ""} ${definition}`);
  }
  return definitions;
}

function topicsIn(rules: RulesText): Map<string, string> {
  return new Map(
    Object.entries(TOPICS).flatMap(([cited, topics]) => {
      const citation = isRuleNumber(cited) ? rules.resolve(cited) : undefined;
      return citation && "rule" in citation ? [[citation.rule.number, topics] as const] : [];
    }),
  );
}

function withPairs(text: string, stemsIn = tellingStems): string[] {
  return text
    .split(/[;:,.?]/)
    .map(stemsIn)
    .flatMap((stems) => [...stems, ...stems.slice(1).map((word, at) => `${stems[at]} ${word}`)]);
}

const indexOf = memoized((rules: RulesText) => {
  const [definitions, topics] = [definitionsIn(rules), topicsIn(rules)];
  const stemsIn = stemmer();
  const index = new MiniSearch({
    idField: "number",
    fields: Object.keys(WEIGHTS),
    tokenize: (text, field = "") => (PAIRED.includes(field) ? withPairs(text, stemsIn) : stemsIn(text)),
    processTerm: (term) => term,
  });
  index.addAll(
    rules.edition.rules.map(({ number, text, examples }) => ({
      number,
      text,
      examples: examples.join(" "),
      heading: rules.heading(number),
      glossary: definitions.get(number),
      topics: topics.get(number),
    })),
  );
  return { index, topics };
});

const VERBATIM = { tokenize: (term: string): string[] => [term] };

function hasTerm(rules: RulesText, term: string, options: SearchOptions = {}): boolean {
  return indexOf(rules).index.search(term, { ...VERBATIM, ...options }).length > 0;
}

/** What share of the words the rules use, or players who speak of them. */
export function shareOfRulesTalk(words: string, rules: RulesText, { slips = false } = {}): number {
  const fuzzy = (term: string): number | false => slips && term.length >= SHORTEST_SLIP && SLIP;
  const terms = tellingStems(inRulesWords(words)).filter((term) => /\D/.test(term));
  return (
    terms.filter((term) => hasTerm(rules, term, { fields: ["text", "topics", "glossary"], fuzzy })).length /
    Math.max(1, terms.length)
  );
}

/** The best first. Slang is put into the rules' words, and a word that no rule has is taken for a slip. */
export function searchRules(
  query: string,
  rules: RulesText,
  limit: number,
): Pick<SearchPage, "total" | "matches" | "terms"> {
  const { index, topics } = indexOf(rules);
  const terms = [...new Set(withPairs(inRulesWords(query)))].slice(0, 2 * MOST_WORDS);

  const isSlip = (term: string): boolean =>
    term.length >= SHORTEST_SLIP && !term.includes(" ") && !hasTerm(rules, term);
  const found = index.search(
    { queries: terms, combineWith: "OR" },
    { ...VERBATIM, boost: WEIGHTS, fuzzy: (term) => isSlip(term) && SLIP, bm25: { k: 1.2, b: 0.3, d: 0.5 } },
  );
  const phrase = ` ${stemsOf(query).join(" ")} `;
  const ranked = found
    .flatMap(({ id, score, terms: matched }, place) => {
      const rule = rules.rule(id);
      if (!rule) return [];
      const text = place < CLOSELY_READ ? ` ${stemsOf(rule.text).join(" ")} ` : "";
      const isQuoted = terms.length > 1 && text.includes(phrase);
      const fit = text === phrase ? 4 : saysLittle(rule) ? 0.4 : isQuoted ? 2 : 1;
      // The multiplayer and casual variants (8, 9) restate the rules that most readers are after.
      const variant = /^[89]/.test(rule.number) && !topics.has(rule.number) ? 0.7 : 1;
      return { rule, matched, score: score * fit * variant };
    })
    .sort((a, b) => b.score - a.score);
  return {
    total: ranked.length,
    matches: ranked.slice(0, limit).map(({ rule: { number, text }, matched }) => ({
      number,
      heading: rules.heading(number),
      text,
      marks: [...text.matchAll(WORD)]
        .filter(([word]) => matched.includes(stem(word)))
        .map(({ 0: word, index }) => [index, index + word.length] as const),
    })),
    terms: closest(
      query.slice(0, 100),
      rules.edition.glossary.map(({ term }) => term),
      5,
    ),
  };
}
