import type { Grammar, Lookahead, NumberedCategory, Prefix } from "./grammar.ts";
import type { Locator } from "./located.ts";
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
  readonly key: number;
  readonly finish: NumberedCategory["finish"];
  readonly start: number;
  count: number;
  /** Linked lists, the latest first, so that what is added during a pass over one is not part of that pass. */
  readings: Found | undefined;
  waiting: Waiter | undefined;
}

interface Found extends Reading {
  readonly earlier: Found | undefined;
}

interface Waiter {
  readonly goal: Goal;
  readonly prefix: Prefix;
  readonly parts: Parts | undefined;
  readonly earlier: Waiter | undefined;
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

const firstOf = (parts: Parts | undefined): unknown => (parts?.before ? firstOf(parts.before) : parts?.last.value);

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
 * Where each goal is in the current chart's list, by its key. It is never cleared: a stale place points at a goal with
 * another key, or at none. A map for each chart was the parser's largest cost.
 */
let goalPlaces: Int32Array = new Int32Array(1 << 16);

function grown(places: Int32Array, key: number): Int32Array {
  const larger = new Int32Array(2 * key);
  larger.set(places);
  return larger;
}

/** The work on one text. Each category is tried once at each token, and a rule that needs it waits for its readings. */
class Chart {
  furthest = 0;
  overflowed = false;
  private readonly goals: Goal[] = [];
  private readonly lookaheads: readonly Lookahead[];

  constructor(
    grammar: Grammar,
    private readonly tokens: readonly Token[],
    private readonly source: string,
    private readonly locator: Locator | undefined,
  ) {
    this.lookaheads = [...tokens, undefined].map((token) => grammar.lookahead(token));
  }

  seek(sought: NumberedCategory, index: number): Goal {
    const key = sought.id * this.lookaheads.length + index;
    if (key >= goalPlaces.length) goalPlaces = grown(goalPlaces, key);
    const place = goalPlaces[key] ?? 0;
    const known = place < this.goals.length ? this.goals[place] : undefined;
    if (known?.key === key) return known;
    const goal: Goal = { key, finish: sought.finish, start: index, count: 0, readings: undefined, waiting: undefined };
    goalPlaces[key] = this.goals.push(goal) - 1;
    if (!sought.scan) this.advance(goal, sought.root, index, undefined);
    else
      for (const [value, length] of sought.scan(this.tokens, index))
        this.found(goal, value, index + length, undefined, undefined);
    return goal;
  }

  private spanOf({ start }: Goal, next: number): Span {
    return new TokenSpan(this.source, this.tokens[start], this.tokens[next - 1]);
  }

  private found(goal: Goal, built: unknown, next: number, rule: Rule | undefined, parts: Parts | undefined): void {
    if (built === undefined || this.overflowed) return;
    const value = goal.finish ? goal.finish(built, this.spanOf(goal, next)) : built;
    if (value === undefined) return;
    const noted = this.locator ? this.locator.note(value, this.spanOf(goal, next), firstOf(parts)) : value;
    const last: Found = { value: noted, next, rule, parts, earlier: goal.readings };
    goal.readings = last;
    if (++goal.count > MAX_READINGS) this.overflowed = true;
    for (let waiter = goal.waiting; waiter; waiter = waiter.earlier) {
      this.advance(waiter.goal, waiter.prefix, next, { last, before: waiter.parts });
    }
  }

  private advance(goal: Goal, prefix: Prefix, index: number, parts: Parts | undefined): void {
    if (index > this.furthest) this.furthest = index;
    const moves = this.lookaheads[index]?.movesAt(prefix);
    if (!moves) return;
    for (let step = moves.complete; step; step = step.next)
      this.found(goal, build(step.rule, parts), index, step.rule, parts);
    if (moves.afterWord) this.advance(goal, moves.afterWord, index + 1, parts);
    if (moves.afterName) this.advance(goal, moves.afterName, index + (this.tokens[index]?.name?.length ?? 1), parts);
    for (let slot = moves.slots; slot; slot = slot.next) {
      const inner = this.seek(slot.sought, index);
      // A scan has given all its readings already.
      if (!slot.sought.scan) inner.waiting = { goal, prefix: slot.after, parts, earlier: inner.waiting };
      for (let last = inner.readings; last; last = last.earlier)
        this.advance(goal, slot.after, last.next, { last, before: parts });
    }
  }
}

/** Every reading of `tokens`, which come from `source`. Left recursion of any kind is allowed. */
export function parse<T>(
  grammar: Grammar,
  start: Category<T>,
  tokens: readonly Token[],
  source: string,
  locator?: Locator,
): Parse<T> {
  if (tokens.length > MAX_TOKENS) return { readings: [], furthest: 0, overflowed: true };
  const chart = new Chart(grammar, tokens, source, locator);
  const all: Reading[] = [];
  for (let each = chart.seek(grammar.indexed(start), 0).readings; each; each = each.earlier) all.unshift(each);
  // Only the rules of `start` add to its goal, and `rule` makes each of them build a T.
  const readings = all.filter((reading): reading is Reading<T> => reading.next === tokens.length);
  return { readings, furthest: chart.furthest, overflowed: chart.overflowed };
}

/** For each token, the longest reading that starts there, whether or not the rest of the text can be read. */
export function longestPhrases<T>(
  grammar: Grammar,
  sought: Category<T>,
  tokens: readonly Token[],
  source: string,
  locator: Locator,
): (T | undefined)[] {
  const chart = new Chart(grammar, tokens.slice(0, MAX_TOKENS), source, locator);
  return tokens.slice(0, MAX_TOKENS).map((_, index) => {
    let longest: Reading | undefined;
    for (let each = chart.seek(grammar.indexed(sought), index).readings; each; each = each.earlier)
      if (each.next > (longest?.next ?? index)) longest = each;
    // Only the rules of `sought` add to its goal.
    return longest?.value as T | undefined;
  });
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
