/** The facts that mechanics declare about each kind of node, put together. */
import type { About, Facts, Kind, Listed } from "../about/about.ts";
import type { ZoneTracker } from "../about/zone-tracker.ts";
import * as mechanics from "./mechanics.ts";

type Declared<A> =
  | (A extends { kinds: infer Kinds } ? keyof Kinds : never)
  | (A extends { withoutFacts: readonly (infer K)[] } ? K : never);
type Undeclared = Exclude<Kind, Declared<(typeof mechanics)[keyof typeof mechanics]>>;

/** This does not compile while a kind of node is in no `about.ts`, and the error names the kind. */
export type KindsWithoutAbout<None extends never = Undeclared> = None;

export const ABOUT: readonly About[] = Object.values(mechanics);

const FACTS = new Map<unknown, Facts<object>[]>();
const tables = [...ABOUT.map(({ kinds }) => kinds), ...ABOUT.map(({ addsTo }) => addsTo)];
for (const [kind, facts] of tables.flatMap((table) => Object.entries(table ?? {}))) {
  // The type of `About` ties each entry to its kind, which is what it is looked up by.
  FACTS.set(kind, [...(FACTS.get(kind) ?? []), facts as Facts<object>]);
}

export const factsOf = (node: object): readonly Facts<object>[] => ("kind" in node && FACTS.get(node.kind)) || [];

/** All that is declared of a node in one field. */
export function listed<T>(
  node: object,
  field: (facts: Facts<object>) => Listed<object, T> | undefined,
  zones: ZoneTracker,
): T[] {
  return factsOf(node).flatMap((facts) => {
    const entry = field(facts) ?? [];
    return typeof entry === "function" ? entry(node, zones) : entry;
  });
}
