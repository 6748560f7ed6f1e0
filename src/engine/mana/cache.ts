import type { ManaType } from "../../ir/terms.ts";
import { viewOf } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import type { Kept } from "../state/kept-by-player.ts";
import type { StateParts } from "../state/parts.ts";
import type { ManaSource } from "./sources.ts";

/** What has been worked out about mana for one view. */
export interface KeptMana {
  /** Those mana abilities that can be activated, of an object that is neither tapped nor summoning sick. */
  readonly byObject: Map<ObjectId, Kept<readonly ManaSource[]>>;
  /** 106.7 */
  readonly couldProduce: Map<ObjectId, Kept<readonly ManaType[]>>;
}

function dropStale(entries: Map<number, Kept<unknown>>, changed: StateParts): void {
  entries.forEach(({ reads }, key) => {
    if (reads & changed) entries.delete(key);
  });
}

/** The entries that still hold. With caches off, or while the view is not the present one, there are never any. */
export function manaCache(game: Game): KeptMana {
  const view = viewOf(game);
  if (!view.mana || !view.isPresent || !game.usesCaches) view.mana = { byObject: new Map(), couldProduce: new Map() };
  else if (view.changedSinceManaLookup !== 0) {
    dropStale(view.mana.byObject, view.changedSinceManaLookup);
    dropStale(view.mana.couldProduce, view.changedSinceManaLookup);
  }
  view.changedSinceManaLookup = 0;
  const cache = view.mana;
  if (!view.isPresent) view.mana = null;
  return cache;
}
