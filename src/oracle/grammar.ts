import type { Category, Rule } from "./rule.ts";
import { type Path, pathOf } from "./template.ts";
import type { Token } from "./tokens.ts";

type AnyCategory = Category<unknown>;
type Slot = readonly [AnyCategory, Prefix];

/** The rules of one category that share a prefix. Its branches are worked out when it is first reached. */
export interface Prefix {
  readonly items: { readonly rule: Rule; readonly path: Path<AnyCategory> }[];
  branches: Branches | undefined;
}

interface Branches {
  readonly words: Map<string, Prefix>;
  readonly slots: readonly Slot[];
  readonly complete: readonly Rule[];
}

export function branchesOf(prefix: Prefix): Branches {
  if (prefix.branches) return prefix.branches;
  const words = new Map<string, Prefix>();
  const slots = new Map<AnyCategory, Prefix>();
  const complete = new Set<Rule>();
  const extend = <Key>(map: Map<Key, Prefix>, key: Key, rule: Rule, path: Path<AnyCategory>): void => {
    const next = map.get(key) ?? { items: [], branches: undefined };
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

/** Which categories can start with one word, so that the others are not tried there. */
class Lookahead {
  readonly #starts = new Map<AnyCategory, boolean>();
  readonly #slots = new Map<Prefix, readonly Slot[]>();

  constructor(
    private readonly grammar: Grammar,
    private readonly token: Token | undefined,
  ) {}

  slotsOf(prefix: Prefix): readonly Slot[] {
    const known = this.#slots.get(prefix);
    if (known) return known;
    const slots = branchesOf(prefix).slots.filter(([category, after]) => {
      const seen = new Set<AnyCategory>();
      if (this.#canStart(category, seen)) return true;
      // Only a search that failed as a whole shows that each category on its way fails.
      for (const each of seen) this.#starts.set(each, false);
      return this.grammar.canBeEmpty(category) && this.#goesOn(after);
    });
    this.#slots.set(prefix, slots);
    return slots;
  }

  #hasWord({ words }: Branches): boolean {
    const { token } = this;
    return token !== undefined && (words.has(token.word) || (token.name !== undefined && words.has(token.name.word)));
  }

  #goesOn(prefix: Prefix): boolean {
    const branches = branchesOf(prefix);
    return branches.complete.length > 0 || this.#hasWord(branches) || this.slotsOf(prefix).length > 0;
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
    const can = category.scan ? (category.starts?.(this.token) ?? true) : takes(this.grammar.root(category));
    if (can) this.#starts.set(category, true);
    return can;
  }
}

/** A set of rules, indexed by category and then word by word. Their order does not matter. */
export class Grammar {
  readonly #rules = new Map<AnyCategory, Rule[]>();
  readonly #roots = new Map<AnyCategory, Prefix>();
  readonly #empty = new Map<AnyCategory, boolean>();
  readonly #lookaheads = new Map<string, Lookahead>();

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
    const items = rules.map((rule) => ({ rule, path: pathOf(rule.literals, rule.slots) }));
    const root = { items, branches: undefined };
    this.#roots.set(category, root);
    return root;
  }

  canBeEmpty(category: AnyCategory): boolean {
    const known = this.#empty.get(category);
    if (known !== undefined) return known;
    this.#empty.set(category, false);
    const ends = (prefix: Prefix): boolean =>
      branchesOf(prefix).complete.length > 0 ||
      branchesOf(prefix).slots.some(([first, after]) => this.canBeEmpty(first) && ends(after));
    const can = ends(this.root(category));
    this.#empty.set(category, can);
    return can;
  }

  /** For a token, or for the end of the text. */
  lookahead(token: Token | undefined): Lookahead {
    const key = !token
      ? ""
      : token.text === token.word && !token.name
        ? token.word
        : `${token.word} ${token.text} ${token.name?.word}`;
    const known = this.#lookaheads.get(key) ?? new Lookahead(this, token);
    this.#lookaheads.set(key, known);
    return known;
  }
}
