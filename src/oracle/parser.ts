import type { Category, Rule, Span } from "./rule.ts";
import { type Path, pathOf } from "./template.ts";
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

/** The rules of one category that share a prefix. Its branches are worked out when it is first reached. */
interface Prefix {
  readonly items: { readonly rule: Rule; readonly path: Path<AnyCategory> }[];
  branches?: Branches;
}

interface Branches {
  readonly words: Map<string, Prefix>;
  readonly slots: (readonly [AnyCategory, Prefix])[];
  readonly complete: Rule[];
}

function branchesOf(prefix: Prefix): Branches {
  if (prefix.branches) return prefix.branches;
  const words = new Map<string, Prefix>();
  const slots = new Map<AnyCategory, Prefix>();
  const complete = new Set<Rule>();
  const extend = <Key>(map: Map<Key, Prefix>, key: Key, rule: Rule, path: Path<AnyCategory>): void => {
    const next = map.get(key) ?? { items: [] };
    map.set(key, next);
    next.items.push({ rule, path });
  };
  const follow = (rule: Rule, path: Path<AnyCategory>): void => {
    if (path.step === "end") complete.add(rule);
    else if (path.step === "word") extend(words, path.word, rule, path.next);
    else if (path.step === "slot") extend(slots, path.slot, rule, path.next);
    else for (const fork of path.paths) follow(rule, fork);
  };
  for (const { rule, path } of prefix.items) follow(rule, path);
  prefix.branches = { words, slots: [...slots], complete: [...complete] };
  return prefix.branches;
}

/** A set of rules, indexed by category and then word by word. Their order does not matter. */
export class Grammar {
  readonly #rules = new Map<AnyCategory, Rule[]>();
  readonly #roots = new Map<AnyCategory, Prefix>();

  constructor(readonly rules: readonly Rule[]) {
    for (const rule of rules) {
      const siblings = this.#rules.get(rule.category);
      if (siblings) siblings.push(rule);
      else this.#rules.set(rule.category, [rule]);
    }
  }

  root(category: AnyCategory): Prefix {
    const known = this.#roots.get(category);
    if (known) return known;
    const rules = [...(category.own?.() ?? []), ...(this.#rules.get(category) ?? [])];
    const root = { items: rules.map((rule) => ({ rule, path: pathOf(rule.literals, rule.slots) })) };
    this.#roots.set(category, root);
    return root;
  }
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
    for (const [category, afterSlot] of slots) {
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
