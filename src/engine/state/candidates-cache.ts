/** A player's candidate actions are kept from one priority to the next, until something that they depend on is written. */

import type { Game } from "../game.ts";
import type { Action } from "../turn/actions.ts";
import type { View } from "./cached-view.ts";
import type { PlayerId } from "./ids.ts";
import type { StateParts } from "./parts.ts";
import { CARDS, SICKNESS, TAPPED } from "./parts.ts";

export interface KeptCandidates {
  readonly byPlayer: (readonly Action[] | undefined)[];
  /** A write to any of these parts drops them all. */
  reads: StateParts;
}

/** For a list of candidates that leaves an action out because of more than the board, the zones, tapping and sickness. */
export function candidatesDependOn({ view }: Game, parts: StateParts): void {
  if (view?.candidates) view.candidates.reads |= parts;
}

export function keptCandidates(view: View, player: PlayerId, list: () => readonly Action[]): readonly Action[] {
  view.candidates ??= { byPlayer: [], reads: CARDS | TAPPED | SICKNESS };
  const { byPlayer } = view.candidates;
  byPlayer[player] ??= list();
  return byPlayer[player];
}
