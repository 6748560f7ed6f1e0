/** An antecedent that has no words of its own is written in terms of those that have. */
import type { Selector } from "../../ir/selector.ts";
import type { Antecedent } from "./antecedents.ts";

const meanings = new WeakMap<object, Antecedent>();

/** A node that the binder replaces by a reference to the antecedent, of the node's own kind. */
export function standingFor<T extends object>(antecedent: Antecedent, node: T): T {
  meanings.set(node, antecedent);
  return node;
}

export const referenceTo = (antecedent: Antecedent): Selector =>
  standingFor<Selector>(antecedent, { kind: "recall", name: "" });

export const meaningOf = (node: object): Antecedent | undefined => meanings.get(node);
