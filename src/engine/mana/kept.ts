import type { ManaType } from "../../ir/terms.ts";
import type { View } from "../state/cached-view.ts";
import type { ObjectId } from "../state/ids.ts";
import type { StateParts } from "../state/parts.ts";
import type { Supply } from "./supplies.ts";

interface Kept<T> {
  readonly value: T;
  /** It holds until one of these changes, or the view is dropped. */
  readonly reads: StateParts;
}

/** What has been worked out about mana for one view. */
export interface KeptMana {
  readonly supplies: Map<number, Kept<readonly Supply[]>>;
  /** 106.7 */
  readonly producible: Map<ObjectId, Kept<readonly ManaType[]>>;
}

function forget(known: Map<number, Kept<unknown>>, changed: StateParts): void {
  for (const [key, { reads }] of known) if (reads & changed) known.delete(key);
}

/** What of it still holds. */
export function keptFor(view: View): KeptMana {
  view.mana ??= { supplies: new Map(), producible: new Map() };
  if (view.sinceMana !== 0) {
    forget(view.mana.supplies, view.sinceMana);
    forget(view.mana.producible, view.sinceMana);
    view.sinceMana = 0;
  }
  return view.mana;
}
