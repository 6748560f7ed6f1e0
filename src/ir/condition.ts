import type { Amount } from "./amount.ts";
import type { Filter } from "./filter.ts";
import type { Node } from "./node.ts";
import type { Selector } from "./selector.ts";
import type { Comparison, Step } from "./terms.ts";

export interface ConditionKinds {
  and: { of: readonly Condition[] };
  or: { of: readonly Condition[] };
  not: { of: Condition };
  compare: { left: Amount; comparison: Comparison; right: Amount };
  prime: { number: Amount };
  /** At least one: "you control an artifact", "an opponent has more life than you". */
  exists: { of: Selector };
  /** There is a subject, and all of it fits: "it's a creature card", "~ is untapped". */
  fits: { subject: Selector; filter: Filter };
  /** Like `fits`, but the subject must still exist as that object (400.7): "~ remains tapped". */
  still: { subject: Selector; filter: Filter };
  /** "If you do": the instruction remembered under `name` was carried out (118.12). */
  did: { name: string };
  /** It is one of those players' turn, one of those steps, or both. */
  during: { turnOf?: Selector; steps?: readonly Step[] };
}

export type Condition<K extends keyof ConditionKinds = keyof ConditionKinds> = Node<ConditionKinds, K>;
