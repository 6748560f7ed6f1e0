/** The pages of cards and rules, as plain JSON. The command line, the web app and the MCP server all show these. */
import type { PrintedFace } from "../../cards/printed.ts";
import type { Place } from "../applies/applied-rule.ts";

/** `text.slice(start, end)` names a card, or a rule by its number in the imported edition. */
export interface Link {
  readonly start: number;
  readonly end: number;
  readonly to: "card" | "rule";
  readonly target: string;
}

export interface LinkedText {
  readonly text: string;
  /** In order, and never overlapping. */
  readonly links: readonly Link[];
}

export interface EditionNote {
  /** The day on which the imported edition took effect. Null if it does not say, or if none is imported. */
  readonly effective: string | null;
  /** The day of the edition that the engine cites. */
  readonly cited: string;
}

export interface CardRule {
  /** The number under which the imported edition has it. Where `text` is null, the same as `cited`. */
  readonly number: string;
  /** Null if no rules are imported, or the imported edition has no such rule. */
  readonly text: string | null;
  readonly because: string;
  /** Its number in the edition that the engine cites. */
  readonly cited: string;
  readonly status: "same" | "moved" | "reworded" | "missing" | "not imported";
  /** The title that it stands under: "Dethrone", "Mana". */
  readonly heading: string | null;
  /** Where `text` is null, the number that the imported edition has for that title, if it has the title. */
  readonly see: string | null;
  readonly links: readonly Link[];
  readonly places: readonly Place[];
}

export interface CardRuling {
  readonly published_at: string | null;
  readonly comment: string;
  readonly source: string | null;
  readonly links: readonly Link[];
}

export interface CardPage {
  readonly name: string;
  readonly layout: string;
  /** One for a card that has only one. `Place.face` counts these. */
  readonly faces: readonly PrintedFace[];
  readonly legalities: Readonly<Record<string, string>>;
  readonly supported: boolean;
  /** Of an unsupported card, what the compiler does not understand. */
  readonly refusals: readonly { readonly face: string; readonly words: string; readonly message: string }[];
  /** The most particular first. */
  readonly rules: readonly CardRule[];
  /** Oldest first. */
  readonly rulings: readonly CardRuling[];
  /** Search terms that find it: "does:draw". */
  readonly meanings: readonly string[];
  readonly edition: EditionNote;
  /** Sentences for the reader on what the page lacks, and why. */
  readonly notes: readonly string[];
}

export interface RuleText extends LinkedText {
  readonly number: string;
  readonly examples: readonly LinkedText[];
}

/** A rule that is only pointed to. */
export interface RuleMention {
  readonly number: string;
  readonly heading: string | null;
  readonly text: string;
}

export interface BestKnown {
  /** The search that finds them all. */
  readonly query: string;
  /** Null if they were not counted. */
  readonly total: number | null;
  readonly names: readonly string[];
}

interface Looked {
  readonly edition: EditionNote;
  readonly notes: readonly string[];
}

/** A chapter, section, rule or subrule. */
export interface NumberPage extends RuleText, Looked {
  readonly kind: "rule";
  /** What it stands under, from the chapter down. */
  readonly parents: readonly RuleMention[];
  /** Of a chapter its sections, and of anything else all that stands under it. */
  readonly subrules: readonly RuleText[];
  readonly refersTo: readonly RuleMention[];
  readonly referredToBy: readonly RuleMention[];
  readonly previous: string | null;
  readonly next: string | null;
  /** Its number in the edition that the engine cites. Null if that edition has no such rule. */
  readonly cited: string | null;
  /** Added by `withBestKnown`. */
  readonly cards?: BestKnown;
}

export interface GlossaryPage extends LinkedText, Looked {
  readonly kind: "glossary";
  readonly term: string;
  /** The rules that the entry points to. A keyword's come with their subrules. */
  readonly rules: readonly RuleText[];
  /** The number of the rule that defines the term, which `rule:` searches by. */
  readonly rule: string | null;
  /** That rule, by its number in the edition that the engine cites. */
  readonly cited: string | null;
  readonly cards?: BestKnown;
}

export interface SearchPage extends Looked {
  readonly kind: "search";
  readonly query: string;
  readonly total: number;
  /** The best first. `marks` are the words of `text` that were searched for. */
  readonly matches: readonly (RuleMention & { readonly marks: readonly (readonly [number, number])[] })[];
  /** Glossary terms that are like the query. */
  readonly terms: readonly string[];
}

export type RulePage = NumberPage | GlossaryPage | SearchPage;
