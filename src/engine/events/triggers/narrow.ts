/** Where thousands of tokens have the same triggered ability, this saves testing each against every move. */
import type { Filter } from "../../../ir/filter.ts";
import { compiledFilter } from "../../characteristics/evaluate/fits.ts";
import { passes, type Test } from "../../characteristics/evaluate/tests.ts";
import { characteristicsOf, type Watcher } from "../../characteristics/view.ts";
import type { ObjectId } from "../../state/ids.ts";
import { objectOf } from "../../state/read.ts";
import type { GameEvent } from "../event.ts";

const NONE: readonly GameEvent[] = [];

function partsOf(filter: Filter): readonly Test[] {
  const { test } = compiledFilter(filter);
  return test.operation === "and" ? test.parts : [test];
}

function movesByObject(events: readonly GameEvent[]): Map<ObjectId, GameEvent[]> {
  const moves = new Map<ObjectId, GameEvent[]>();
  for (const event of events) {
    if (event.kind !== "move") continue;
    for (const id of new Set([event.object, event.arriving])) moves.set(id, [...(moves.get(id) ?? []), event]);
  }
  return moves;
}

/** Gives, for each ability, the events less some that can't trigger it. */
export function narrowed(events: readonly GameEvent[]): (watcher: Watcher) => readonly GameEvent[] {
  const moves = movesByObject(events);
  const byFilter = new Map<Filter, readonly GameEvent[] | "its own">();
  return ({ ability: { event: pattern }, ctx, delayed }) => {
    if (delayed || (pattern.kind !== "enters" && pattern.kind !== "moves")) return events;
    let found = byFilter.get(pattern.object);
    if (!found) {
      const parts = partsOf(pattern.object);
      // These ask only what the object is, and so are the same whoever asks.
      const plain = pattern.kind === "enters" ? parts.filter(({ word }) => word !== "") : [];
      const fits = (id: ObjectId): boolean =>
        plain.every((part) => passes(ctx, part, id, objectOf(ctx.game, id), characteristicsOf(ctx.game, id)));
      const isAboutItself = parts.some(({ operation }) => operation === "self");
      found = isAboutItself ? "its own" : events.filter((event) => event.kind !== "move" || fits(event.arriving));
      byFilter.set(pattern.object, found);
    }
    return found === "its own" ? (moves.get(ctx.source) ?? NONE) : found;
  };
}
