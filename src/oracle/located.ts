/** Where a node's words stand in the text. Only card pages need that, so it is recorded only on request. */

import type { Span } from "./rule.ts";
import { type Facts, factsOf, said } from "./said.ts";
import { type Branch, isAbility, isBranch } from "./tree.ts";

export type Location = Pick<Span, "at" | "end">;

/** A symbol, so that spreading a node keeps it and walking a tree does not see it. */
const LOCATION: unique symbol = Symbol("location");

/** A node's place, with what the grammar noted of its wording. Binding removes those notes from the node itself. */
export interface Printed extends Location {
  readonly facts: Facts;
}

export const locationOf = (node: object): Printed | undefined => (node as { readonly [LOCATION]?: Printed })[LOCATION];

/** A node that was rebuilt from `original`, at the same location. */
export function relocate(rebuilt: unknown, original: object): unknown {
  const location = locationOf(original);
  return location && isBranch(rebuilt) ? { [LOCATION]: location, ...rebuilt } : rebuilt;
}

/** Watches one parse. A node is located at the shortest phrase whose reading holds it. */
export class Locator {
  readonly #locations = new Map<object, Location | undefined>();

  /** Takes each reading as it is made, with that of its first slot. One that is a function locates what it builds later. */
  note(value: unknown, location: Location, first?: unknown): unknown {
    if (location.at === location.end) return value;
    if (typeof value !== "function") return this.#record(value, location, first);
    return (...inputs: unknown[]) => {
      const built: unknown = value(...inputs);
      return typeof built === "function" ? this.note(built, location) : this.#record(built, location, inputs[0]);
    };
  }

  /** `amended` is what the tree may be a changed copy of. Its nodes stay where they were. */
  #record(tree: unknown, location: Location | undefined, amended: unknown): unknown {
    if (typeof tree !== "object" || tree === null || this.#locations.has(tree)) return tree;
    const old: Branch = Object(amended);
    const isCopy = this.#locations.has(old) && old.kind === ("kind" in tree ? tree.kind : undefined);
    this.#locations.set(tree, isCopy ? this.#locations.get(old) : location);
    // What a keyword stands for is not printed.
    const inner = isAbility(tree) && tree.kind === "keyword" ? undefined : location;
    for (const [key, child] of Object.entries(tree)) this.#record(child, inner, isCopy ? old[key] : undefined);
    return tree;
  }

  /** A copy of a reading in which each record has its location. */
  located<T>(reading: T): T {
    const copies = new Map<object, unknown>();
    const visit = (tree: unknown, phrase: Location | undefined): unknown => {
      if (Array.isArray(tree)) return tree.map((item) => visit(item, phrase));
      if (!isBranch(tree)) return tree;
      // Binding takes a node that stands in two places for one phrase.
      if (copies.has(tree)) return copies.get(tree);
      const facts = factsOf(tree);
      const { at, end, slot } = facts;
      const own = at !== undefined && end !== undefined ? { at, end } : undefined;
      const noted = this.#locations.get(tree);
      // A longer phrase may have rebuilt a part of an instruction, as "where X is" does.
      const isTooWide = noted && phrase && noted.at < phrase.at && noted.end >= phrase.end;
      const location = own ?? (isTooWide ? phrase : noted);
      const fields = Object.entries(tree).map(([key, child]) => [
        key,
        key === "said" ? child : visit(child, own ?? phrase),
      ]);
      const copy = {
        ...Object.fromEntries(fields),
        [LOCATION]: location && { at: location.at, end: location.end, facts },
      };
      copies.set(tree, slot ? said(copy, { slot: this.located(slot) }) : copy);
      return copies.get(tree);
    };
    // Nothing but the symbol is added.
    return visit(reading, undefined) as T;
  }
}
