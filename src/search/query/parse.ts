/** Reads a query's shape. What its keywords mean is the business of `operators/`. */
import { QueryError, type Span } from "./query-error.ts";

const COMPARISONS = [":", "=", "!=", "<", "<=", ">", ">="] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** `t:elf`, `pow>=3` or `o:/^{T}/`. A bare word has the keyword "", and an exact name the keyword "!". */
export interface Term extends Span {
  readonly kind: "term";
  /** In lower case. */
  readonly keyword: string;
  readonly comparison: Comparison;
  readonly value: string;
  readonly isRegex: boolean;
  /** Where the value starts, with its quotation mark or slash. */
  readonly valueStart: number;
}

export type Query =
  Term | { readonly kind: "not"; readonly of: Query } | { readonly kind: "and" | "or"; readonly of: readonly Query[] };

const MAX_QUERY_LENGTH = 10_000;
const MAX_DEPTH = 100;

const KEYWORD = /([a-z][a-z_]*)(!=|<=|>=|[:=<>])/iy;
const WORD = /[^\s()]*/y;
const CONNECTIVE = /(or|and)(?=[\s()"“]|$)/iy;
/** Phones type curly quotation marks, and not always the right way round. */
const CLOSING_QUOTE: Readonly<Record<string, RegExp>> = {
  '"': /["”]/g,
  "“": /["“”]/g,
  "”": /["“”]/g,
  "„": /["“”]/g,
  "'": /['’](?=[\s)]|$)/g,
  "‘": /['’](?=[\s)]|$)/g,
};

export function parseQuery(text: string): Query {
  return new Parser(text).whole();
}

class Parser {
  #at = 0;

  constructor(readonly text: string) {}

  whole(): Query {
    if (this.text.length > MAX_QUERY_LENGTH) {
      this.#fail(MAX_QUERY_LENGTH, this.text.length, `a query may have ${MAX_QUERY_LENGTH} characters at most.`);
    }
    if (this.text.trim() === "") this.#fail(0, 0, "the query is empty. Give a name, or terms such as t:dragon c:r.");
    const query = this.#alternatives(0);
    if (this.#peek() === ")") this.#unopened();
    return query;
  }

  #alternatives(depth: number): Query {
    const first = this.#conjunction(depth);
    const of = [first];
    while (this.#connective("or")) of.push(this.#conjunction(depth));
    return of.length === 1 ? first : { kind: "or", of };
  }

  #conjunction(depth: number): Query {
    const first = this.#operand(depth);
    const of = [first];
    while (this.#connective("and") || this.#startsOperand()) of.push(this.#operand(depth));
    return of.length === 1 ? first : { kind: "and", of };
  }

  #operand(depth: number): Query {
    const next = this.#peek();
    const start = this.#at;
    if (depth > MAX_DEPTH) this.#fail(start, start + 1, `terms may be nested ${MAX_DEPTH} deep at most.`);
    if (next === ")") this.#unopened();
    const [connective] = this.#match(CONNECTIVE) ?? [];
    if (connective) this.#dangling(start, connective, "before");
    if (next === "(") return this.#group(depth);
    if (!/[-−–]/.test(next)) return this.#term();
    this.#at++;
    if (/^[\s)]?$/.test(this.text.charAt(this.#at))) {
      this.#fail(start, start + 1, 'a "-" must touch the term that it negates, as in -t:land.');
    }
    return { kind: "not", of: this.#operand(depth + 1) };
  }

  #group(depth: number): Query {
    const start = this.#at++;
    if (this.#peek() === ")") this.#fail(start, this.#at + 1, "there is nothing between these parentheses.");
    const inner = this.#peek() === "" ? undefined : this.#alternatives(depth + 1);
    if (!inner || this.#peek() !== ")") this.#fail(start, start + 1, 'this "(" is never closed. Add a ")".');
    this.#at++;
    return inner;
  }

  #term(): Term {
    const start = this.#at;
    const [prefix = "", word = "", sign] = this.#match(KEYWORD) ?? (this.text[start] === "!" ? ["!", "!"] : []);
    const valueStart = start + prefix.length;
    this.#at = valueStart;
    const isRegex = sign !== undefined && this.text[valueStart] === "/";
    const value = isRegex ? this.#regex() : (this.#quoted() ?? this.#word());
    // Only what knows the keywords can tell "t: elf" from "Circle of Protection: Red".
    if (value === "" && !(sign === ":" && this.#at === valueStart)) {
      const problem = prefix ? `"${prefix}" needs a value right after it, with no space.` : "these quotes are empty.";
      this.#fail(start, this.#at, problem);
    }
    const comparison = COMPARISONS.find((candidate) => candidate === sign) ?? ":";
    return { kind: "term", keyword: word.toLowerCase(), comparison, value, isRegex, start, valueStart, end: this.#at };
  }

  #word(): string {
    const [word = ""] = this.#match(WORD) ?? [];
    const quote = word.search(/["“”]/);
    if (quote >= 0) {
      const problem = 'a quotation mark must come before the whole value, as in o:"draw a card".';
      this.#fail(this.#at + quote, this.#at + quote + 1, problem);
    }
    this.#at += word.length;
    return word;
  }

  #quoted(): string | undefined {
    const start = this.#at;
    const opening = this.text.charAt(start);
    const closing = CLOSING_QUOTE[opening];
    if (!closing) return undefined;
    closing.lastIndex = start + 1;
    let end = closing.exec(this.text)?.index;
    while (end !== undefined && this.text[end - 1] === "\\") end = closing.exec(this.text)?.index;
    // A word may start with an apostrophe, as 'Til does.
    if (end === undefined && /['‘]/.test(opening)) return undefined;
    if (end === undefined) this.#fail(start, this.text.length, `this quotation is never closed. Add a ".`);
    this.#at = end + 1;
    return this.text.slice(start + 1, end).replace(/\\(["'])/g, "$1");
  }

  #regex(): string {
    const start = this.#at;
    let end = start + 1;
    while (end < this.text.length && this.text[end] !== "/") end += this.text[end] === "\\" ? 2 : 1;
    if (end >= this.text.length) {
      this.#fail(start, this.text.length, 'this regular expression is never closed. Add a "/".');
    }
    this.#at = end + 1;
    if (/[^\s()]/.test(this.text.charAt(this.#at))) {
      const problem = 'this "/" ends the regular expression, which takes no flags. Write a slash within it as \\/.';
      this.#fail(end, end + 1, problem);
    }
    return this.text.slice(start + 1, end);
  }

  /** Takes the word, if it comes next. */
  #connective(word: "and" | "or"): boolean {
    this.#peek();
    const start = this.#at;
    if (this.#match(CONNECTIVE)?.[0].toLowerCase() !== word) return false;
    this.#at += word.length;
    if (!this.#startsOperand()) this.#dangling(start, word, "after");
    return true;
  }

  #startsOperand(): boolean {
    return !["", ")"].includes(this.#peek()) && !this.#match(CONNECTIVE);
  }

  /** Skips spaces, and gives the next character. */
  #peek(): string {
    while (/[\s\p{Cf}]/u.test(this.text.charAt(this.#at))) this.#at++;
    return this.text.charAt(this.#at);
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.text);
  }

  #dangling(start: number, word: string, side: "before" | "after"): never {
    const problem = `"${word}" needs a term ${side} it. To look for the word in names, put it in quotes.`;
    return this.#fail(start, start + word.length, problem);
  }

  #unopened(): never {
    return this.#fail(this.#at, this.#at + 1, 'this ")" closes nothing. Remove it, or add a "(".');
  }

  #fail(start: number, end: number, problem: string): never {
    throw new QueryError(this.text, { start, end }, problem);
  }
}
