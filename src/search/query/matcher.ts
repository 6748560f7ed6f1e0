import type { RulesEdition } from "../../rules/edition.ts";
import { type ColumnName, type ColumnSource, type Values, valueAt } from "../index/columns.ts";
import type { Comparison, Term } from "./parse.ts";
import { hint, QueryError } from "./query-error.ts";

/** Cards or printings, by their places in the index, in ascending order. */
export type Rows = readonly number[];

/** Gives those of the rows that match. */
export type Matcher = (rows: Rows, column: ColumnSource) => Promise<Rows>;

/** What the terms of one query share. */
export interface Context {
  readonly query: string;
  /** What the reader should know about the result. */
  readonly notes: Set<string>;
  /** The edition whose numbers `rule:` takes. */
  readonly edition: () => Promise<RulesEdition | undefined>;
  /** Whether printings are to be searched where the data has them, and the first term that can't do without. */
  readonly printings: { areUseful: boolean; neededBy?: Term };
  /** How many milliseconds are left for regular expressions. */
  regexTime: number;
}

/** Checks a term at once, and reads the index only when the matcher is run. */
export type Operator = (term: Term, context: Context) => Matcher;

/** Notes that the term can only be answered from all printings. */
export function needPrintings(term: Term, { printings }: Context): void {
  printings.areUseful = true;
  printings.neededBy ??= term;
}

export function ofPrintings(operator: Operator): Operator {
  return (term, context) => {
    needPrintings(term, context);
    return operator(term, context);
  };
}

const [UNKNOWN, YES, NO] = [0, 1, 2];

/** Tests each distinct value once. */
export function where<Name extends ColumnName>(name: Name, test: (value: Values[Name]) => boolean): Matcher {
  return async (rows, source) => {
    const column = await source(name, rows);
    const verdicts = new Uint8Array(column.values.length);
    return rows.filter((row) => {
      const place = column.at?.[row] ?? row;
      if (verdicts[place] === UNKNOWN) verdicts[place] = test(valueAt(column, row)) ? YES : NO;
      return verdicts[place] === YES;
    });
  };
}

export function without(rows: Rows, some: Rows): Rows {
  let next = 0;
  return rows.filter((row) => {
    if (some[next] !== row) return true;
    next++;
    return false;
  });
}

export function not(matcher: Matcher): Matcher {
  return async (rows, column) => without(rows, await matcher(rows, column));
}

export function all(matchers: readonly Matcher[]): Matcher {
  return async (rows, column) => {
    let left = rows;
    for (const matcher of matchers) left = await matcher(left, column);
    return left;
  };
}

export function any(matchers: readonly Matcher[]): Matcher {
  return not(all(matchers.map(not)));
}

/** Adds a note if no card at all matches, as when a set's code is misspelt. Other data may well have such a card. */
export function noting<Name extends ColumnName>(
  { notes }: Context,
  name: Name,
  test: (value: Values[Name]) => boolean,
  note: (values: readonly Values[Name][]) => string,
): Matcher {
  return async (rows, column) => {
    const { values } = await column(name);
    if (!values.some(test)) notes.add(note(values));
    return where(name, test)(rows, column);
  };
}

export function badValue(term: Term, { query }: Context, problem: string): never {
  throw new QueryError(query, { start: term.valueStart, end: term.end }, problem);
}

/** The form in which a value that names something is compared: "Game-Changer" is "gamechanger". */
export function plainWord(value: string): string {
  return value.toLowerCase().replace(/[\s_-]/g, "");
}

/** The one of `names` that the term's value is, or stands for. */
export function oneOf<T extends string>(
  term: Term,
  context: Context,
  names: readonly T[],
  aliases: Readonly<Record<string, string>> = {},
): T {
  const written = plainWord(term.value);
  const meant = Object.entries(aliases).find(([alias]) => plainWord(alias) === written)?.[1];
  const name = names.find((candidate) => candidate === meant || plainWord(candidate) === written);
  return name ?? badValue(term, context, `there is no "${term.keyword}:${term.value}". ${hint(term.value, names)}`);
}

/** The colon means equals. */
export function compare<T extends number | string>(a: T, comparison: Comparison, b: T): boolean {
  return holds(comparison, a <= b, a >= b);
}

/** For sets and other things that need not be comparable at all. */
export function holds(comparison: Comparison, atMost: boolean, atLeast: boolean): boolean {
  switch (comparison) {
    case ":":
    case "=":
      return atMost && atLeast;
    case "!=":
      return !(atMost && atLeast);
    case "<":
      return atMost && !atLeast;
    case "<=":
      return atMost;
    case ">":
      return atLeast && !atMost;
    case ">=":
      return atLeast;
  }
}
