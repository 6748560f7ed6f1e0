import { closest } from "../../cards/closest.ts";
import type { Rule } from "../../rules/edition.ts";
import type { SearchPage } from "./page.ts";
import { stem, stemsOf, WORD } from "./rule-words.ts";
import { isTitle, type RulesText } from "./rules-text.ts";

/** Words of a question that say nothing of its subject. */
const FILLER: ReadonlySet<string> = new Set(
  "a an and are be by do does for happen happens how i in is it my of on or s that the to what with work works".split(
    " ",
  ),
);

interface Document {
  readonly rule: Rule;
  readonly stems: readonly string[];
  /** Of its examples, and of the title that it stands under. */
  readonly examples: ReadonlySet<string>;
  readonly heading: ReadonlySet<string>;
}

const indexes = new WeakMap<RulesText, readonly Document[]>();

function documentsOf(rules: RulesText): readonly Document[] {
  const documents =
    indexes.get(rules) ??
    rules.edition.rules.map((rule) => ({
      rule,
      stems: stemsOf(rule.text),
      examples: new Set(stemsOf(rule.examples.join(" "))),
      heading: new Set(stemsOf(rules.heading(rule.number) ?? "")),
    }));
  indexes.set(rules, documents);
  return documents;
}

const FEW = 3;
const MOST_WORDS = 24;
const USUAL_LENGTH = 45;

const has = ({ stems, examples, heading }: Document, word: string): boolean =>
  heading.has(word) || examples.has(word) || stems.includes(word);

/** Okapi BM25, with a little for a word that is only in an example, and more for one that is in the heading. */
function weight({ stems, examples, heading }: Document, word: string): number {
  const times = stems.filter((each) => each === word).length + (examples.has(word) ? 0.3 : 0);
  return (times * 2.2) / (times + 1.2 * (0.5 + (0.5 * stems.length) / USUAL_LENGTH)) + (heading.has(word) ? 0.8 : 0);
}

/** The rules that have all the words, or if hardly any does, most of them. Those that have them side by side come first. */
export function searchRules(
  query: string,
  rules: RulesText,
  limit: number,
): Pick<SearchPage, "total" | "matches" | "terms"> {
  const typed = (query.match(WORD) ?? []).slice(0, MOST_WORDS);
  const telling = typed.filter((word) => !FILLER.has(word.toLowerCase()));
  const words = [...new Set((telling.length > 0 ? telling : typed).map(stem))];
  const documents = documentsOf(rules);
  const rarity = words.map((word) =>
    Math.log(1 + documents.length / (1 + documents.filter((each) => has(each, word)).length)),
  );
  const phrase = ` ${typed.map(stem).join(" ")} `;
  const scored = documents.flatMap((document) => {
    const held = words.filter((word) => has(document, word)).length;
    if (held === 0 || held * 2 < words.length) return [];
    const sum = words.reduce((total, word, index) => total + (rarity[index] ?? 0) * weight(document, word), 0);
    const text = ` ${document.stems.join(" ")} `;
    const bonus = text === phrase && isTitle(document.rule) ? 4 : typed.length > 1 && text.includes(phrase) ? 1.6 : 1;
    // The multiplayer and casual variants (8, 9) restate the rules that most readers are after.
    const variant = /^[89]/.test(document.rule.number) ? 0.8 : 1;
    return [{ rule: document.rule, held, score: sum * bonus * variant * (held / words.length) }];
  });
  const whole = scored.filter(({ held }) => held === words.length);
  const found = (whole.length >= FEW && words.length <= FEW ? whole : scored).sort(
    (a, b) => (words.length <= FEW ? b.held - a.held : 0) || b.score - a.score,
  );
  return {
    total: found.length,
    matches: found.slice(0, limit).map(({ rule: { number, text } }) => ({
      number,
      heading: rules.heading(number),
      text,
      marks: [...text.matchAll(WORD)]
        .filter(([word]) => words.includes(stem(word)))
        .map(({ 0: word, index }) => [index, index + word.length] as const),
    })),
    terms: closest(
      query.slice(0, 100),
      rules.edition.glossary.map(({ term }) => term),
      5,
    ),
  };
}
