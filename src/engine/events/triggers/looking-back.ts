/** 603.10: the game as it was just before a batch of events. */

import type { Game } from "../../game.ts";
import { flatMap } from "../../lists.ts";
import { newView } from "../../state/cached-view.ts";
import type { ObjectId } from "../../state/ids.ts";
import { objectOf, zoneIndex } from "../../state/read.ts";
import type { Batch } from "../perform.ts";

function zonesBefore(game: Game, { events }: Batch): (readonly ObjectId[])[] {
  const zones = game.state.zones.slice();
  const moves = events.filter((event) => event.kind === "move");
  const arrivals = new Set(moves.map(({ arriving }) => arriving));
  const departures = flatMap(moves, ({ object, from }) => (from === null || arrivals.has(object) ? [] : [object]));
  const indexFor = (id: ObjectId): number => zoneIndex(objectOf(game, id).zone, objectOf(game, id).owner);
  for (const index of new Set([...arrivals, ...departures].map(indexFor))) {
    const stayed = (zones[index] ?? []).filter((id) => !arrivals.has(id));
    zones[index] = [...stayed, ...departures.filter((id) => indexFor(id) === index)];
  }
  return zones;
}

export type Look = <T>(work: () => T) => T;

/** Returns a way to read the game with the abilities that there were, and objects where and as they were. It must not write. */
export function lookingBack(game: Game, batch: Batch): Look {
  const zones = zonesBefore(game, batch);
  return (work) => {
    const { view, state } = game;
    const present = state.zones;
    game.view = newView(batch.before, batch.indexBefore);
    Object.assign(state, { zones });
    const result = work();
    game.view = view;
    Object.assign(state, { zones: present });
    return result;
  };
}
