import type { Ability } from "../ir/ability.ts";
import { type Branch, isAbility, isBranch } from "../oracle/tree.ts";

const DEFINING: ReadonlySet<unknown> = new Set(["bind", "remember", "define", "forEach"]);
/** The binder's own names. Others are kept by a mechanic's behaviour, which answers for them. */
const BOUND_NAME = /^(carried )?it\d+$/;

interface Scope {
  readonly names: ReadonlySet<string>;
  readonly slots: number;
}

/** Whether what is remembered inside this record is forgotten outside it, because it runs at another time. */
const isClosed = (node: Branch): boolean => isAbility(node) || node.kind === "reflexive" || node.kind === "replace";

function definedIn(tree: unknown, names: Set<string>): Set<string> {
  if (Array.isArray(tree)) for (const item of tree) definedIn(item, names);
  else if (isBranch(tree)) {
    if (DEFINING.has(tree.kind) && typeof tree.name === "string") names.add(tree.name);
    for (const child of Object.values(tree)) {
      if (isBranch(child) && isClosed(child)) definedIn(child.kind === "replace" ? child.event : undefined, names);
      else if (Array.isArray(child))
        for (const item of child) definedIn(isBranch(item) && isClosed(item) ? item.event : item, names);
      else definedIn(child, names);
    }
  }
  return names;
}

function danglingIn(tree: unknown, outer: Scope): string | undefined {
  if (Array.isArray(tree)) {
    for (const item of tree) {
      const found = typeof item === "object" ? danglingIn(item, outer) : undefined;
      if (found) return found;
    }
  }
  if (!isBranch(tree)) return undefined;
  const { kind, name, slot, targets } = tree;
  if (kind === "target" && typeof slot === "number" && (slot < 0 || slot >= outer.slots)) return "a target";
  const isReference = typeof name === "string" && !DEFINING.has(kind) && BOUND_NAME.test(name);
  if (isReference && !outer.names.has(name)) return `"${name}"`;
  const names = isClosed(tree) ? definedIn(tree, new Set(outer.names)) : outer.names;
  const scope: Scope = {
    names,
    slots: Array.isArray(targets) && targets.length > 0 ? targets.length : outer.slots,
  };
  return danglingIn(Object.values(tree), scope);
}

/**
 * A last check on binding: what a bound pronoun stands for must be there when it is read. Returns what would not be.
 * The abilities are those of one face, since an additional cost is a different ability from its spell.
 */
export function danglingReference(abilities: readonly Ability[]): string | undefined {
  const names = new Set<string>();
  for (const ability of abilities)
    if (ability.kind === "static" || ability.kind === "keyword")
      definedIn(ability.kind === "static" ? ability : ability.abilities[0], names);
  return danglingIn(abilities, { names, slots: 0 });
}
