/** Follows the cards of the set-up through an edit, which gives them other origins. */

import type { PlayedScenario } from "../played-scenario.ts";
import type { SetUpEdit } from "../scene.ts";

/** For each origin before the edit, the origin after it. A card that was removed has none. */
export type Moves = ReadonlyMap<number, number>;

function listsOf(played: PlayedScenario): Map<string, number[]> {
  const lists = new Map<string, number[]>();
  for (const [origin, { entry }] of played.cardsOfSetUp) {
    const key = listKey(played, entry.player, entry.list);
    lists.set(key, lists.get(key) ?? []);
    lists.get(key)?.push(origin);
  }
  return lists;
}

function listKey({ prepared }: PlayedScenario, player: number, list: string): string {
  return `${list} ${prepared.scenario.players[player]?.name}`;
}

/** A card joins a library at its start, and any other list at its end. */
export function movesOf(before: PlayedScenario, after: PlayedScenario, edit: SetUpEdit): Moves {
  const taken = edit.kind === "moveCard" || edit.kind === "removeCard" ? edit.origin : undefined;
  const [old, now] = [listsOf(before), listsOf(after)];
  const moves = new Map<number, number>();
  for (const [key, origins] of now) {
    const stayed = (old.get(key) ?? []).filter((origin) => origin !== taken);
    const isFromEnd = key.startsWith("library ");
    const places = isFromEnd ? origins.toReversed() : origins;
    const isJoined = edit.kind === "moveCard" && key === listKey(before, edit.player, edit.list);
    const cards = [...(isFromEnd ? stayed.reverse() : stayed), ...(isJoined ? [edit.origin] : [])];
    for (const [at, place] of places.entries()) {
      const origin = cards[at];
      if (origin !== undefined) moves.set(origin, place);
    }
  }
  return moves;
}
