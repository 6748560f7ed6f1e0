import type { ManaType } from "../../ir/terms.ts";
import { viewOf } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import type { StateParts } from "../state/parts.ts";
import type { ManaSource, ManaSources } from "./sources.ts";

interface Cached<T> {
  readonly value: T;
  /** It holds until one of these parts of the state changes, or the view is dropped. */
  readonly reads: StateParts;
}

/** What has been worked out about mana for one view. */
export interface KeptMana {
  readonly byPlayer: Map<PlayerId, Cached<ManaSources>>;
  /** Those of an untapped object's mana abilities that can be activated. */
  readonly byObject: Map<ObjectId, Cached<readonly ManaSource[]>>;
  /** 106.7 */
  readonly couldProduce: Map<ObjectId, Cached<readonly ManaType[]>>;
}

function dropStale(entries: Map<number, Cached<unknown>>, changed: StateParts): void {
  for (const [key, { reads }] of entries) if (reads & changed) entries.delete(key);
}

/** The entries that still hold. With caches off, or while the view is not the present one, there are never any. */
export function manaCache(game: Game): KeptMana {
  const view = viewOf(game);
  if (!view.mana || !view.isPresent || !game.usesCaches)
    view.mana = { byPlayer: new Map(), byObject: new Map(), couldProduce: new Map() };
  else if (view.sinceMana !== 0) {
    dropStale(view.mana.byPlayer, view.sinceMana);
    dropStale(view.mana.byObject, view.sinceMana);
    dropStale(view.mana.couldProduce, view.sinceMana);
  }
  view.sinceMana = 0;
  const cache = view.mana;
  if (!view.isPresent) view.mana = null;
  return cache;
}
