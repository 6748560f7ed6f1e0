/**
 * A family of IR nodes is an interface from each kind's name to its fields. A mechanic adds kinds by augmenting the
 * interface, and the handler tables, which are mapped over it, then demand their behaviour.
 */
export type Node<Kinds, K extends keyof Kinds = keyof Kinds> = {
  [P in K]: { readonly kind: P } & Readonly<Kinds[P]>;
}[K];

/** The fields of a kind that has none. */
export type NoFields = Record<never, never>;

/** Whether a part of an IR tree, seen without its type, is a node of this kind. */
export function isKind<T extends { readonly kind: string }>(value: unknown, kind: string): value is T {
  return typeof value === "object" && value !== null && "kind" in value && value.kind === kind;
}

/** Calls `visit` on every record in an IR tree, parents first. */
export function walk(tree: unknown, visit: (record: object) => void): void {
  if (typeof tree !== "object" || tree === null) return;
  if (!Array.isArray(tree)) visit(tree);
  for (const child of Object.values(tree)) walk(child, visit);
}

const NO_KINDS: ReadonlySet<string> = new Set();
const known = new WeakMap<object, ReadonlySet<string>>();

/** The kind of every node in an IR tree. */
export function kindsIn(tree: unknown): ReadonlySet<string> {
  if (typeof tree !== "object" || tree === null) return NO_KINDS;
  const found = known.get(tree);
  if (found) return found;
  const kinds = new Set<string>();
  walk(tree, (record) => {
    if ("kind" in record && typeof record.kind === "string") kinds.add(record.kind);
  });
  // A list may be one that is still being added to.
  if (!Array.isArray(tree)) known.set(tree, kinds);
  return kinds;
}

/** The nodes of one kind in an IR tree. */
export function nodesOfKind<T extends { readonly kind: string }>(tree: unknown, kind: T["kind"]): T[] {
  const found: T[] = [];
  walk(tree, (node) => {
    if (isKind<T>(node, kind)) found.push(node);
  });
  return found;
}
