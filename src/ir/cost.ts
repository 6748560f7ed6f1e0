import type { Amount } from "./amount.ts";
import type { Effect } from "./effect.ts";
import type { ManaCost } from "./mana-cost.ts";
import type { Node, NoFields } from "./node.ts";

export interface CostKinds {
  /** `times` is for "{1} for each …", or with `isX` for an {X} that the text defines (107.3c). */
  mana: { mana: ManaCost; times?: Amount; isX?: true };
  /** {T} (107.5) */
  tapSymbol: NoFields;
  /** {Q} (107.6) */
  untapSymbol: NoFields;
  /** 606.4. A negative change removes counters. */
  loyalty: { change: Amount };
  /** Any instruction whose verb can say whether it is possible in full (118.3): sacrifice, discard, pay life … */
  action: { effect: Effect };
}

export type CostPart<K extends keyof CostKinds = keyof CostKinds> = Node<CostKinds, K>;
export type Cost = readonly CostPart[];

/** Whether it is written with {X}, whether that is chosen or defined. */
export function containsXSymbol(cost: Cost): boolean {
  return cost.some((part) => part.kind === "mana" && (part.isX || part.mana.some(({ symbol }) => symbol === "x")));
}
