import { walk } from "../../src/ir/node.ts";

/** These say what a node is called and where it is defined, and not what it does. */
const LABELS = ["kind", "text", "rule"];

/** "damage.amount" for each field of each kind of node in a tree. */
export function fieldsIn(tree: unknown): Set<string> {
  const fields = new Set<string>();
  walk(tree, (node) => {
    if (!("kind" in node)) return;
    for (const [key, value] of Object.entries(node))
      if (!LABELS.includes(key) && value !== undefined) fields.add(`${node.kind}.${key}`);
  });
  return fields;
}

/** A copy of a tree that notes each field read by name. Going through all of a node's fields does not count. */
export function watched<T>(tree: T, read: Set<string>, copies = new Map<object, unknown>()): T {
  if (typeof tree !== "object" || tree === null) return tree;
  if (copies.has(tree)) return copies.get(tree) as T;
  const copy = Array.isArray(tree)
    ? tree.map((item) => watched(item, read, copies))
    : Object.fromEntries(Object.entries(tree).map(([key, value]) => [key, watched(value, read, copies)]));
  let listed = new Set<string | symbol>();
  const result =
    "kind" in copy
      ? new Proxy(copy, {
          ownKeys: (target) => {
            listed = new Set(Reflect.ownKeys(target));
            return [...listed];
          },
          get: (target, key) => {
            if (!listed.delete(key) && typeof key === "string") read.add(`${target.kind}.${key}`);
            return Reflect.get(target, key);
          },
        })
      : copy;
  copies.set(tree, result);
  return result as T;
}
