import { branchesOf, type Grammar, type Prefix } from "./grammar.ts";
import type { Category, Rule, Span } from "./rule.ts";
import type { Token } from "./tokens.ts";

type AnyCategory = Category<unknown>;

export interface Reading<T = unknown> {
  readonly value: T;
  /** The index of the token after it. */
  readonly next: number;
  readonly rule: Rule | undefined;
  readonly parts: Parts | undefined;
}

/** The slots' readings, the last first. */
interface Parts {
  readonly last: Reading;
  readonly before: Parts | undefined;
}

/** The readings of one category from one token, and the rules that are waiting for them. */
interface Goal {
  readonly category: AnyCategory;
  readonly start: number;
  readonly readings: Reading[];
  readonly waiting: { readonly goal: Goal; readonly prefix: Prefix; readonly parts: Parts | undefined }[];
}

/** More readings than this of one category from one token, and the text is given up as too ambiguous. */
const MAX_READINGS = 400;
/** Far longer than any printed paragraph. It bounds the depth of the parser's recursion. */
export const MAX_TOKENS = 400;

export interface Parse<T> {
  /** The readings that take every token. None can be trusted if `overflowed`. */
  readonly readings: readonly Reading<T>[];
  /** The index of the first token that no rule could take. */
  readonly furthest: number;
  readonly overflowed: boolean;
}

class TokenSpan implements Span {
  readonly at: number;
  readonly end: number;
  readonly first: string;

  constructor(
    private readonly source: string,
    first: Token | undefined,
    last: Token | undefined,
  ) {
    this.at = first?.at ?? last?.end ?? 0;
    this.end = Math.max(this.at, last?.end ?? 0);
    this.first = first?.word ?? "";
  }

  get text(): string {
    const text = this.source.slice(this.at, this.end);
    return this.source[this.end] === "." ? `${text}.` : text;
  }
}

/**
 * Every reading of `tokens`, which come from `source`. Each category is tried once at each token, and a rule that
 * needs it waits for its readings, so left recursion of any kind is allowed.
 */
export function parse<T>(grammar: Grammar, start: Category<T>, tokens: readonly Token[], source: string): Parse<T> {
  const goals: Map<AnyCategory, Goal>[] = [];
  const lookaheads = tokens.map((token) => grammar.lookahead(token));
  let furthest = 0;
  let overflowed = tokens.length > MAX_TOKENS;

  function found(goal: Goal, built: unknown, next: number, rule?: Rule, parts?: Parts): void {
    if (built === undefined || overflowed) return;
    const { category, waiting } = goal;
    const value = category.finish
      ? category.finish(built, new TokenSpan(source, tokens[goal.start], tokens[next - 1]))
      : built;
    if (value === undefined) return;
    const last = { value, next, rule, parts };
    if (goal.readings.push(last) > MAX_READINGS) overflowed = true;
    // A rule that starts to wait during this loop has already been given the reading.
    for (let index = 0, count = waiting.length; index < count; index++) {
      const waiter = waiting[index];
      if (waiter) advance(waiter.goal, waiter.prefix, next, { last, before: waiter.parts });
    }
  }

  function seek(category: AnyCategory, index: number): Goal {
    const here = goals[index] ?? new Map<AnyCategory, Goal>();
    goals[index] = here;
    const known = here.get(category);
    if (known) return known;
    const goal: Goal = { category, start: index, readings: [], waiting: [] };
    here.set(category, goal);
    if (category.scan) for (const [value, length] of category.scan(tokens, index)) found(goal, value, index + length);
    else advance(goal, grammar.root(category), index, undefined);
    return goal;
  }

  function advance(goal: Goal, prefix: Prefix, index: number, parts: Parts | undefined): void {
    if (index > furthest) furthest = index;
    const { words, slots, complete } = branchesOf(prefix);
    if (complete.length > 0) {
      const values: unknown[] = [];
      for (let part = parts; part; part = part.before) values.push(part.last.value);
      values.reverse();
      for (const rule of complete) found(goal, rule.build(...values), index, rule, parts);
    }
    const token = tokens[index];
    const afterWord = token && words.get(token.word);
    if (afterWord) advance(goal, afterWord, index + 1, parts);
    const afterName = token?.name && words.get(token.name.word);
    if (afterName && token.name) advance(goal, afterName, index + token.name.length, parts);
    if (slots.length === 0) return;
    for (const [category, afterSlot] of (lookaheads[index] ?? grammar.lookahead(undefined)).slotsOf(prefix)) {
      const { readings, waiting } = seek(category, index);
      waiting.push({ goal, prefix: afterSlot, parts });
      for (let each = 0, count = readings.length; each < count; each++) {
        const last = readings[each];
        if (last) advance(goal, afterSlot, last.next, { last, before: parts });
      }
    }
  }

  const all = overflowed ? [] : seek(start, 0).readings;
  // Only the rules of `start` add to its goal, and `rule` makes each of them build a T.
  const readings = all.filter((reading): reading is Reading<T> => reading.next === tokens.length);
  return { readings, furthest, overflowed };
}

/** Adds every rule that went into a reading to `used`. */
export function collectRules(reading: Reading, used: Set<Rule>): void {
  if (reading.rule) used.add(reading.rule);
  for (let part = reading.parts; part; part = part.before) collectRules(part.last, used);
}
