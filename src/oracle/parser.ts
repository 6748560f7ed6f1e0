import type { Entry, Grammar, Lookahead, Prefix } from "./grammar.ts";
import type { Category, Rule, Span } from "./rule.ts";
import type { Token } from "./tokens.ts";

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
  readonly finish: Entry["finish"];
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

function build(rule: Rule, parts: Parts | undefined): unknown {
  if (!parts) return rule.build();
  if (!parts.before) return rule.build(parts.last.value);
  const values: unknown[] = [];
  for (let part: Parts | undefined = parts; part; part = part.before) values.unshift(part.last.value);
  return rule.build(...values);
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
  const goals = new Map<number, Goal>();
  const lookaheads: Lookahead[] = [];
  let furthest = 0;
  let overflowed = tokens.length > MAX_TOKENS;

  function found(goal: Goal, built: unknown, next: number, rule?: Rule, parts?: Parts): void {
    if (built === undefined || overflowed) return;
    const { finish, waiting } = goal;
    const value = finish ? finish(built, new TokenSpan(source, tokens[goal.start], tokens[next - 1])) : built;
    if (value === undefined) return;
    const last = { value, next, rule, parts };
    if (goal.readings.push(last) > MAX_READINGS) overflowed = true;
    // A rule that starts to wait during this loop has already been given the reading.
    for (let index = 0, count = waiting.length; index < count; index++) {
      const waiter = waiting[index];
      if (waiter) advance(waiter.goal, waiter.prefix, next, { last, before: waiter.parts });
    }
  }

  function seek({ id, root, scan, finish }: Entry, index: number): Goal {
    const key = id * (MAX_TOKENS + 1) + index;
    const known = goals.get(key);
    if (known) return known;
    const goal: Goal = { finish, start: index, readings: [], waiting: [] };
    goals.set(key, goal);
    if (scan) for (const [value, length] of scan(tokens, index)) found(goal, value, index + length);
    else advance(goal, root, index, undefined);
    return goal;
  }

  function advance(goal: Goal, prefix: Prefix, index: number, parts: Parts | undefined): void {
    if (index > furthest) furthest = index;
    lookaheads[index] ??= grammar.lookahead(tokens[index]);
    const { complete, afterWord, afterName, slots } = lookaheads[index].movesAt(prefix);
    for (const rule of complete) found(goal, build(rule, parts), index, rule, parts);
    if (afterWord) advance(goal, afterWord, index + 1, parts);
    if (afterName) advance(goal, afterName, index + (tokens[index]?.name?.length ?? 1), parts);
    for (const { entry, after } of slots) {
      const { readings, waiting } = seek(entry, index);
      waiting.push({ goal, prefix: after, parts });
      for (let each = 0, count = readings.length; each < count; each++) {
        const last = readings[each];
        if (last) advance(goal, after, last.next, { last, before: parts });
      }
    }
  }

  const all = overflowed ? [] : seek(grammar.entry(start), 0).readings;
  // Only the rules of `start` add to its goal, and `rule` makes each of them build a T.
  const readings = all.filter((reading): reading is Reading<T> => reading.next === tokens.length);
  return { readings, furthest, overflowed };
}

/** Adds every rule that went into a reading to `used`. */
export function collectRules(reading: Reading, used: Set<Rule>): void {
  if (reading.rule) used.add(reading.rule);
  for (let part = reading.parts; part; part = part.before) collectRules(part.last, used);
}

/** How many times a reading uses a `specific` rule. */
export function specificity(reading: Reading): number {
  let count = reading.rule?.specific ? 1 : 0;
  for (let part = reading.parts; part; part = part.before) count += specificity(part.last);
  return count;
}
