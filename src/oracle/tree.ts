import type { Ability } from "../ir/ability.ts";
import type { Amount } from "../ir/amount.ts";
import type { Effect, EffectKinds } from "../ir/effect.ts";
import { isKind } from "../ir/node.ts";
import type { Selector } from "../ir/selector.ts";
import { factsOf, type Pronoun, said } from "./said.ts";

/** Any record of the IR, seen without its type. */
export type Branch = Readonly<Record<string, unknown>>;

export function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether `test` holds of any record, the descriptions of unbound targets included. "skip" passes over a subtree. */
export function contains(tree: unknown, test: (node: Branch) => boolean | "skip"): boolean {
  if (Array.isArray(tree)) return tree.some((item) => contains(item, test));
  if (!isBranch(tree)) return false;
  const result = test(tree);
  if (result !== false) return result === true;
  for (const key in tree) {
    const child = key === "said" ? factsOf(tree).slot : tree[key];
    if (typeof child === "object" && contains(child, test)) return true;
  }
  return false;
}

/** A copy in which `change` has replaced some records, parents first. It must give like for like. */
export function rewrite<T>(tree: T, change: (node: Branch) => unknown): T {
  const visit = (value: unknown): unknown => {
    if (Array.isArray(value)) {
      const items = value.map(visit);
      return items.some((item, index) => item !== value[index]) ? items : value;
    }
    if (!isBranch(value)) return value;
    const changed = change(value);
    if (changed !== undefined) return changed;
    let copy = value;
    for (const key in value) {
      const old = value[key];
      const child = key === "said" || typeof old !== "object" ? old : visit(old);
      if (child !== old) copy = { ...copy, [key]: child };
    }
    const { slot } = factsOf(value);
    const newSlot = slot && rewrite(slot, change);
    return newSlot && newSlot !== slot ? said(copy, { slot: newSlot }) : copy;
  };
  return visit(tree) as T;
}

const ABILITY_KINDS: ReadonlySet<unknown> = new Set(["spell", "activated", "triggered", "static", "keyword"]);

export function isAbility<T extends object>(node: T): node is T & Ability {
  return "kind" in node && ABILITY_KINDS.has(node.kind) && "text" in node;
}

/** Changes the last instruction of a kind, for a sentence that amends it. Undefined if there is none. */
export function amend<K extends keyof EffectKinds>(
  effect: Effect,
  kind: K,
  change: (found: Effect<K>) => Effect | undefined,
): Effect | undefined {
  const found: Effect<K>[] = [];
  contains(effect, (node) => {
    if (isKind<Effect<K>>(node, kind)) found.push(node);
    return isAbility(node) && "skip";
  });
  const last = found.at(-1);
  // Where it is one branch of an "instead" or an "otherwise", the other branch is amended too.
  let fork: Branch | undefined;
  contains(effect, (node) => {
    if (node.kind === "if" && node.otherwise && contains(node, (inner) => inner === last)) fork ??= node;
    return false;
  });
  const amended = found.filter((each) => each === last || contains(fork, (inner) => inner === each));
  const changes = new Map<unknown, Effect | undefined>(amended.map((each) => [each, change(each)]));
  if (!last || [...changes.values()].includes(undefined)) return undefined;
  return rewrite(effect, (node) => {
    const changed = changes.get(node);
    return changed && said(changed, factsOf(node));
  });
}

/** The same text for trees that mean the same: keys are sorted, and the card's own words are left out. */
export function canonical(tree: unknown): string {
  if (Array.isArray(tree)) return `[${tree.map(canonical).join(",")}]`;
  if (!isBranch(tree)) return JSON.stringify(tree) ?? "";
  const keys = Object.keys(tree).filter((key) => key !== "text" && key !== "said" && tree[key] !== undefined);
  const unordered = (tree.kind === "and" || tree.kind === "or") && Array.isArray(tree.of) ? tree.of : undefined;
  if (unordered) return `${tree.kind}(${[...new Set(unordered.map(canonical))].sort().join(",")})`;
  return `{${keys.sort().map((key) => `${key}:${canonical(tree[key])}`)}}`;
}

/** Whether any of its nodes is of one of these kinds. */
export const hasKind = (tree: unknown, ...kinds: readonly string[]): boolean =>
  contains(tree, ({ kind }) => kinds.some((each) => each === kind));

/** Before binding: whether it has the word "target". */
export const hasTarget = (tree: unknown): boolean => contains(tree, (node) => factsOf(node).slot !== undefined);

export const hasPronoun = (tree: unknown): boolean => contains(tree, (node) => factsOf(node).pronoun !== undefined);

/** A copy in which each pronoun for that sort of thing is `meaning`. */
export const withPronounAs = <T>(tree: T, wants: Pronoun["wants"], meaning: Selector | Amount): T =>
  rewrite(tree, (node) => (factsOf(node).pronoun?.wants === wants ? meaning : undefined));

/** The same as `rewrite`, but undefined if nothing was changed. */
export function rewriteSome<T>(tree: T, change: (node: Branch) => unknown): T | undefined {
  const changed = rewrite(tree, change);
  return changed === tree ? undefined : changed;
}
