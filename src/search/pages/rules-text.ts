import { type Citation, citationResolver, isRuleNumber, ruleNumbers } from "../../rules/citation.ts";
import { type GlossaryEntry, parentOf, type Rule, type RulesEdition } from "../../rules/edition.ts";
import { PINNED_EDITION, type RuleNumber } from "../../rules/numbers.ts";
import { memoized } from "../../text/memoized.ts";
import type { EditionNote } from "./page.ts";

/** Chapters, sections and the rules of keywords have a title for their text. */
export const isTitle = ({ text }: Rule): boolean => text.length <= 72 && !/[.:][”")]*$/.test(text);

/** The form in which glossary terms are compared. */
const termKey = (term: string): string =>
  term
    .toLowerCase()
    .replace(/[‘’'“”"!]/g, "")
    .replace(/[\s\p{Pd}]+/gu, " ")
    .trim();

/** An edition, made ready for looking things up. */
export class RulesText {
  readonly resolve: (cited: RuleNumber) => Citation;
  readonly #places: ReadonlyMap<string, number>;
  #citedAs: ReadonlyMap<string, RuleNumber> | undefined;
  #terms: ReadonlyMap<string, GlossaryEntry> | undefined;

  constructor(readonly edition: RulesEdition) {
    this.resolve = citationResolver(edition);
    this.#places = new Map(edition.rules.map(({ number }, place) => [number, place]));
  }

  rule(number: string): Rule | undefined {
    return this.beside(number, 0);
  }

  /** The rule that comes so many places later in the document. */
  beside(number: string, places: number): Rule | undefined {
    const place = this.#places.get(number);
    return place === undefined ? undefined : this.edition.rules[place + places];
  }

  /** From the chapter down. */
  parents(number: string): Rule[] {
    const parent = parentOf(number);
    if (parent === undefined) return [];
    const rule = this.rule(parent);
    return [...this.parents(parent), ...(rule ? [rule] : [])];
  }

  /** All that stands under it, at any depth. */
  under(number: string): Rule[] {
    const isUnder = (inner: string | undefined): boolean =>
      inner !== undefined && (inner === number || isUnder(parentOf(inner)));
    const rules: Rule[] = [];
    for (let next = this.beside(number, 1); next && isUnder(next.number); next = this.beside(next.number, 1)) {
      rules.push(next);
    }
    return rules;
  }

  heading(number: string): string | null {
    return this.parents(number).findLast((rule) => isTitle(rule) && rule.text !== "General")?.text ?? null;
  }

  /** The title that a cited rule stands under, where this edition has it. A keyword's is not looked for any higher. */
  titleOver(cited: RuleNumber): Rule | undefined {
    const number = /^70[12]\./.test(cited) ? cited.replace(/[a-z]+$/, "") : cited.slice(0, 3);
    const citation = isRuleNumber(number) ? this.resolve(number) : undefined;
    return citation && "rule" in citation ? citation.rule : undefined;
  }

  /** The pinned edition's number for the rule that this edition has under `number`. */
  citedAs(number: string): RuleNumber | undefined {
    if (isRuleNumber(number) && this.resolve(number).status === "same") return number;
    this.#citedAs ??= new Map(
      ruleNumbers().flatMap((cited) => {
        const citation = this.resolve(cited);
        return "rule" in citation ? [[citation.rule.number, cited] as const] : [];
      }),
    );
    return this.#citedAs.get(number);
  }

  /** "Banding, “Bands with Other”" is found under either of its parts, and "Bury (Obsolete)" without its remark. */
  entry(term: string): GlossaryEntry | undefined {
    const { glossary } = this.edition;
    this.#terms ??= new Map([
      ...glossary.flatMap((entry) =>
        entry.term
          .replace(/ \(.*\)$/, "")
          .split(/,[”"]? /)
          .map((part) => [termKey(part), entry] as const),
      ),
      ...glossary.map((entry) => [termKey(entry.term), entry] as const),
    ]);
    return this.#terms.get(termKey(term));
  }
}

export const rulesText = memoized((edition: RulesEdition): RulesText => new RulesText(edition));

export function editionNote(edition: RulesEdition | undefined): EditionNote {
  return { effective: edition?.effective ?? null, cited: PINNED_EDITION };
}

export const HOW_TO_IMPORT_RULES: string =
  'Run "judgecall data update", or "judgecall data import --rules FILE" with the .txt of the Comprehensive Rules.';
