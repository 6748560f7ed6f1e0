/** Turns a query into a matcher and an order, or says what is wrong with it. */
import { closest } from "../../cards/closest.ts";
import { startsAsRebalanced } from "../../cards/rebalanced.ts";
import { MEANINGS } from "../meaning/vocabulary.ts";
import { KEYWORDS, LACKING } from "./keywords.ts";
import { all, any, badValue, type Context, type Matcher, needPrintings, not, oneOf } from "./matcher.ts";
import { name, named } from "./operators/text.ts";
import { ORDERS, type Order } from "./order.ts";
import { parseQuery, type Query, type Term } from "./parse.ts";
import { QueryError } from "./query-error.ts";

export interface Plan {
  readonly matcher: Matcher;
  /** Undefined if the query names none. */
  readonly order?: Order;
  readonly isDescending: boolean;
  /** Whether tokens, planes and the like are searched too. */
  readonly hasExtras: boolean;
  /** Whether Arena's rebalanced cards are searched too. */
  readonly hasRebalanced: boolean;
  /** What may be the whole name of the card that is looked for. */
  readonly names: readonly string[];
  /** The query's words, if it is nothing but bare words that must all be in a name. */
  readonly words?: string;
  /** Whether each printing that matches is a result, and not each card. */
  readonly listsPrintings: boolean;
}

type Settings = { -readonly [Key in keyof Omit<Plan, "matcher" | "names" | "words">]: Plan[Key] };
type Setter = (term: Term, context: Context, settings: Settings) => void;

const order: Setter = (term, context, settings) => {
  const aliases = { mv: "cmc", manavalue: "cmc", pow: "power", tou: "toughness", colour: "color", date: "released" };
  settings.order = oneOf(term, context, ORDERS, aliases);
};
const direction: Setter = (term, context, settings) => {
  settings.isDescending = oneOf(term, context, ["asc", "desc"], { ascending: "asc", descending: "desc" }) === "desc";
};
const include: Setter = (term, context, settings) => {
  settings.hasExtras = oneOf(term, context, ["extras"]) === "extras";
  settings.hasRebalanced = true;
};
const unique: Setter = (term, context, settings) => {
  const what = oneOf(term, context, ["cards", "prints", "art"]);
  if (what === "art") badValue(term, context, '"unique:art" is not supported: the card data does not have pictures.');
  settings.listsPrintings = what === "prints";
  if (settings.listsPrintings) needPrintings(term, context);
};

/** The keywords that shape the result instead of filtering it. */
const SETTERS = new Map(Object.entries({ order, sort: order, direction, dir: direction, include, unique }));
const FILTERS = new Map(KEYWORDS.flatMap((keyword) => keyword.names.map((word) => [word, keyword])));

function asksForExtras({ keyword, value }: Term): boolean {
  const [first] = FILTERS.get(keyword)?.names ?? [];
  if (first === "t") return /\b(token|emblem|plane|phenomenon|scheme|vanguard|card)\b/i.test(value);
  return first === "is" ? /^token$/i.test(value) : ["e", "st", "layout", "oracleid"].includes(first ?? "");
}

/** By its name, or by something that only Arena has. */
function asksForRebalanced({ keyword, value }: Term): boolean {
  const [first = keyword] = FILTERS.get(keyword)?.names ?? [];
  if (["", "!", "name", "cn"].includes(first)) return startsAsRebalanced(value.replace(/^\^/, ""));
  if (first === "is") return /^(rebalanced|digital)$/i.test(value);
  if (first === "game" || first === "in") return /^arena$/i.test(value);
  const isFormat = ["f", "banned", "restricted"].includes(first);
  return isFormat ? /alchemy|historic|timeless|brawl|gladiator/i.test(value) : first === "oracleid";
}

/** Costly terms go last, when few cards are left: a regular expression, and then what may have to compile them. */
function effortOf(query: Query): number {
  if (query.kind !== "term") return Math.max(...[query.of].flat().map(effortOf));
  const [first = ""] = FILTERS.get(query.keyword)?.names ?? [];
  if (first === "rule" || first in MEANINGS || (/^(is|not)$/.test(first) && /supported/i.test(query.value))) return 2;
  return query.isRegex ? 1 : 0;
}

const lackOf = (keyword: string): string | undefined =>
  Object.entries(LACKING).find(([, words]) => words.includes(keyword))?.[0];

const likeliestFor = (keyword: string): string | undefined =>
  keyword.length > 2 ? closest(keyword, [...FILTERS.keys(), ...SETTERS.keys()])[0] : undefined;

/** A word and a colon with nothing after it are part of a name, unless the word is like a keyword. */
function withoutValue(term: Term, context: Context): Matcher {
  const { keyword } = term;
  if (FILTERS.has(keyword) || SETTERS.has(keyword)) {
    throw new QueryError(context.query, term, `"${keyword}:" needs a value right after it, with no space.`);
  }
  if (keyword.length <= 2 || lackOf(keyword) || likeliestFor(keyword)) unknownKeyword(term, context);
  return name({ ...term, value: keyword }, context);
}

function unknownKeyword({ keyword, comparison, start, valueStart }: Term, { query }: Context): never {
  const [lacking, likeliest] = [lackOf(keyword), likeliestFor(keyword)];
  const advice = likeliest
    ? `Did you mean "${likeliest}${comparison}"?`
    : "If it is part of a name, put that in quotes.";
  const problem = lacking
    ? `"${keyword}${comparison}" is not supported: the card data does not have ${lacking}.`
    : `there is no operator "${keyword}${comparison}". ${advice}`;
  throw new QueryError(query, { start, end: valueStart }, problem);
}

function termMatcher(term: Term, context: Context): Matcher {
  if (term.keyword === "!") return named(term.value);
  if (term.keyword === "") {
    // Otherwise "pow >= 3" would look for three words in names, and find nothing.
    if (/^(!?=|[:<>])|^\w+[≤≥≠]/.test(context.query.slice(term.start))) {
      badValue(term, context, "a comparison is one of : = != < <= > >=, with no space around it, as in pow>=3.");
    }
    return name(term, context);
  }
  const { takes, operator } = FILTERS.get(term.keyword) ?? unknownKeyword(term, context);
  if (term.isRegex && takes !== "text") {
    badValue(term, context, `"${term.keyword}:" takes no regular expression. name:, t:, o:, fo:, ft: and ruling: do.`);
  }
  if (takes === "amount") return operator(term, context);
  if (/[<>]/.test(term.comparison)) {
    const place = { start: term.valueStart - term.comparison.length, end: term.valueStart };
    throw new QueryError(context.query, place, `"${term.keyword}" is not compared by size. Write "${term.keyword}:".`);
  }
  return term.comparison === "!=" ? not(operator(term, context)) : operator(term, context);
}

export function planQuery(context: Context): Plan {
  const settings: Settings = { isDescending: false, hasExtras: false, hasRebalanced: false, listsPrintings: false };
  const bareWords: string[] = [];
  /** Nothing for a part that only holds settings, so that "a or b order:cmc" and "a or order:cmc" add no cards. */
  const matcherOf = (query: Query, isNegated: boolean): Matcher[] => {
    if (query.kind === "not") return matcherOf(query.of, !isNegated).map(not);
    if (query.kind !== "term") {
      const parts = query.of
        .map((part) => ({ matchers: matcherOf(part, isNegated), effort: effortOf(part) }))
        .sort((a, b) => a.effort - b.effort)
        .flatMap(({ matchers }) => matchers);
      return parts.length === 0 ? [] : [query.kind === "and" ? all(parts) : any(parts)];
    }
    if (query.value === "") return [withoutValue(query, context)];
    const setter = SETTERS.get(query.keyword);
    if (setter && (isNegated || !/^[:=]$/.test(query.comparison))) {
      throw new QueryError(context.query, query, `"${query.keyword}:" can't be negated or compared.`);
    }
    setter?.(query, context, settings);
    if (!isNegated && query.comparison !== "!=") {
      settings.hasExtras ||= asksForExtras(query);
      settings.hasRebalanced ||= asksForRebalanced(query);
      if (query.keyword === "" || (query.keyword === "name" && !query.isRegex)) bareWords.push(query.value);
    }
    return setter ? [] : [termMatcher(query, context)];
  };
  const matcher = all(matcherOf(parseQuery(context.query), false));
  const words = bareWords.join(" ");
  const isWordsAlone = words === context.query.trim().replace(/\s+/g, " ");
  // "Do or Die" is a name, whatever "or" means in a query.
  const names = words === "" ? [] : [words, context.query];
  return { matcher, ...settings, names, ...(isWordsAlone && { words }) };
}
