/** A player's candidate actions and mana sources are kept from one priority to the next, until something that they read is written. */

import type { Game } from "../game.ts";
import type { Action } from "../turn/actions.ts";
import type { View } from "./cached-view.ts";
import type { PlayerId } from "./ids.ts";
import { GRAVEYARDS, HANDS, OTHER_ZONES, POOL, SICKNESS, type StateParts, TAPPED } from "./parts.ts";

export interface Kept<T> {
  readonly value: T;
  /** It holds until one of these parts is written, or the view is dropped. A player's entry also reads their `OWN`. */
  readonly reads: StateParts;
}

export type KeptByPlayer<T> = (Kept<T> | undefined)[];

/** Of these parts, every entry reads what is its own player's, and what is shared, such as exile. */
const OWN: StateParts = TAPPED | SICKNESS | POOL | HANDS | GRAVEYARDS | OTHER_ZONES;

/** `whose` is the one player whose permanent, pool or zone was written, if there is one. */
export function dropOutdated<T>(entries: KeptByPlayer<T>, written: StateParts, whose: PlayerId | undefined): void {
  for (let player = 0; player < entries.length; player++) {
    const entry = entries[player];
    if (entry && written & ((whose ?? player) === player ? entry.reads | OWN : entry.reads))
      entries[player] = undefined;
  }
}

/** For a list of candidates that leaves an action out because of more than the board and the player's own things. */
export function candidatesDependOn({ view }: Game, parts: StateParts): void {
  if (view) view.candidatesRead |= parts;
}

export function keptCandidates(view: View, player: PlayerId, list: () => readonly Action[]): readonly Action[] {
  const kept = view.candidates[player];
  if (kept) return kept.value;
  view.candidatesRead = 0;
  const value = list();
  view.candidates[player] = { value, reads: view.candidatesRead };
  return value;
}
