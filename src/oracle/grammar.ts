import type { Category, Rule } from "./rule.ts";
import { type Path, pathOf } from "./template.ts";
import type { Token } from "./tokens.ts";

type AnyCategory = Category<unknown>;
type Slot = readonly [AnyCategory, Prefix];

/** A category as the parser sees it: always of this one shape, and numbered. */
export interface NumberedCategory {
  readonly id: number;
  readonly root: Prefix;
  readonly scan: AnyCategory["scan"];
  readonly finish: AnyCategory["finish"];
}

interface Completion {
  readonly rule: Rule;
  readonly next: Completion | undefined;
}

interface Prediction {
  readonly sought: NumberedCategory;
  readonly after: Prefix;
  readonly next: Prediction | undefined;
}

/** Everything that can happen at a prefix, given the next token. */
export interface Moves {
  readonly complete: Completion | undefined;
  readonly afterWord: Prefix | undefined;
  readonly afterName: Prefix | undefined;
  readonly slots: Prediction | undefined;
}

const NO_MOVES: Moves = { complete: undefined, afterWord: undefined, afterName: undefined, slots: undefined };

/** The rules of one category that share a prefix. Its branches are worked out when it is first reached. */
export interface Prefix {
  readonly items: { readonly rule: Rule; readonly path: Path<AnyCategory> }[];
  branches: Branches | undefined;
  /** Given when a common word first meets it, and -1 until then. */
  id: number;
  /** The moves without a word, once for each different set, so that the parser reads few objects. */
  distinct: Map<string, Moves> | undefined;
}

const prefixOf = (items: Prefix["items"]): Prefix => ({ items, branches: undefined, id: -1, distinct: undefined });

interface Branches {
  readonly words: Map<string, Prefix>;
  readonly slots: readonly Slot[];
  readonly complete: readonly Rule[];
}

function branchesOf(prefix: Prefix): Branches {
  if (prefix.branches) return prefix.branches;
  const words = new Map<string, Prefix>();
  const slots = new Map<AnyCategory, Prefix>();
  const complete = new Set<Rule>();
  const extend = <Key>(map: Map<Key, Prefix>, key: Key, rule: Rule, path: Path<AnyCategory>): void => {
    const next = map.get(key) ?? prefixOf([]);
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

const COMMON = 3000;

/** Which categories can start with one word, so that the others are not tried there. */
export class Lookahead {
  readonly #starts = new Map<AnyCategory, boolean>();
  readonly #moves = new Map<Prefix, Moves>();
  /** The same by prefix number, which is much faster, once the word has shown itself to be common. */
  readonly #table: (Moves | undefined)[] = [];
  #uses = 0;

  constructor(
    private readonly grammar: Grammar,
    private readonly token: Token | undefined,
  ) {}

  movesAt(prefix: Prefix): Moves {
    const table = this.#table;
    return (prefix.id >= 0 && prefix.id < table.length ? table[prefix.id] : undefined) ?? this.#lookUp(prefix);
  }

  #lookUp(prefix: Prefix): Moves {
    const moves = this.#moves.get(prefix) ?? this.#workOut(prefix);
    if (++this.#uses < COMMON) return moves;
    if (prefix.id < 0) prefix.id = this.grammar.numberPrefix();
    while (this.#table.length <= prefix.id) this.#table.push(undefined);
    this.#table[prefix.id] = moves;
    return moves;
  }

  #workOut(prefix: Prefix): Moves {
    const { token, grammar } = this;
    const { words, slots, complete: all } = branchesOf(prefix);
    const ends = all[0]?.category.endsBefore;
    if (slots.length === 0 && all.length === 0 && !this.#hasWord(branchesOf(prefix))) return NO_MOVES;
    const complete = !ends || !token || ends.includes(token.word) ? all : [];
    const viable = slots.filter(([category, after]) => {
      if (this.#starts.get(category) === undefined) {
        const seen = new Set<AnyCategory>();
        // Only a search that failed as a whole shows that each category on its way fails.
        if (!this.#canStart(category, seen)) for (const each of seen) this.#starts.set(each, false);
      }
      return this.#starts.get(category) || (grammar.canBeEmpty(category) && this.movesAt(after) !== NO_MOVES);
    });
    const afterWord = token && words.get(token.word);
    const afterName = token?.name && words.get(token.name.word);
    const key = afterWord || afterName ? undefined : `${complete.length} ${viable.map((slot) => slots.indexOf(slot))}`;
    const moves = (key === "0 " ? NO_MOVES : key && prefix.distinct?.get(key)) || {
      complete: complete.reduceRight<Completion | undefined>((next, rule) => ({ rule, next }), undefined),
      afterWord,
      afterName,
      slots: viable.reduceRight<Prediction | undefined>(
        (next, [category, after]) => ({ sought: grammar.indexed(category), after, next }),
        undefined,
      ),
    };
    if (key && moves !== NO_MOVES) prefix.distinct = (prefix.distinct ?? new Map()).set(key, moves);
    this.#moves.set(prefix, moves);
    return moves;
  }

  #hasWord({ words }: Branches): boolean {
    const { token } = this;
    return token !== undefined && (words.has(token.word) || (token.name !== undefined && words.has(token.name.word)));
  }

  #canStart(category: AnyCategory, seen: Set<AnyCategory>): boolean {
    const known = this.#starts.get(category);
    if (known !== undefined || !this.token || seen.has(category)) return known ?? false;
    seen.add(category);
    const takes = (prefix: Prefix): boolean =>
      this.#hasWord(branchesOf(prefix)) ||
      branchesOf(prefix).slots.some(
        ([first, after]) => this.#canStart(first, seen) || (this.grammar.canBeEmpty(first) && takes(after)),
      );
    const can = category.scan ? (category.starts?.(this.token) ?? true) : takes(this.grammar.indexed(category).root);
    if (can) this.#starts.set(category, true);
    return can;
  }
}

/** All of a token that says what can start with it. */
function keyOf({ word, text, name, namesCounter, newSubtypes, definition }: Token): string {
  if (word === text && !name && !namesCounter && !newSubtypes && !definition) return word;
  return `${word} ${text} ${name?.word} ${namesCounter} ${newSubtypes?.map((subtype) => subtype.name)} ${definition?.of}`;
}

/** A set of rules, indexed by category and then word by word. Their order does not matter. */
export class Grammar {
  readonly #rules = new Map<AnyCategory, Rule[]>();
  readonly #indexed = new Map<AnyCategory, NumberedCategory>();
  readonly #empty = new Map<AnyCategory, boolean>();
  readonly #lookaheads = new Map<string, Lookahead>();
  #prefixes = 0;

  constructor(readonly rules: readonly Rule[]) {
    for (const rule of rules) {
      const siblings = this.#rules.get(rule.category);
      if (siblings) siblings.push(rule);
      else this.#rules.set(rule.category, [rule]);
    }
  }

  indexed(category: AnyCategory): NumberedCategory {
    const known = this.#indexed.get(category);
    if (known) return known;
    const rules = [...(category.own?.() ?? []), ...(this.#rules.get(category) ?? [])];
    const items = rules.map((rule) => ({ rule, path: pathOf(rule.literals, rule.slots) }));
    const { scan, finish } = category;
    const sought = { id: this.#indexed.size, root: prefixOf(items), scan, finish };
    this.#indexed.set(category, sought);
    return sought;
  }

  numberPrefix(): number {
    return this.#prefixes++;
  }

  canBeEmpty(category: AnyCategory): boolean {
    const known = this.#empty.get(category);
    if (known !== undefined) return known;
    this.#empty.set(category, false);
    const ends = (prefix: Prefix): boolean =>
      branchesOf(prefix).complete.length > 0 ||
      branchesOf(prefix).slots.some(([first, after]) => this.canBeEmpty(first) && ends(after));
    const can = ends(this.indexed(category).root);
    this.#empty.set(category, can);
    return can;
  }

  /** For a token, or for the end of the text. */
  lookahead(token: Token | undefined): Lookahead {
    const key = token ? keyOf(token) : "";
    let known = this.#lookaheads.get(key);
    if (!known) {
      known = new Lookahead(this, token);
      this.#lookaheads.set(key, known);
    }
    return known;
  }
}
