import { hasTrait, permanentsWith } from "../../../engine/characteristics/by-trait.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Batch } from "../../../engine/events/perform.ts";
import { toGraveyard } from "../../../engine/events/state-based.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { BOARD } from "../../../engine/state/parts.ts";
import { objectOf, permanents } from "../../../engine/state/read.ts";
import { trait } from "../../../engine/state/traits.ts";
import { markObject } from "../../../engine/state/write.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** The clock when it came to have the supertype world. Null once it has lost it. */
    worldSince: number | null;
  }
}

const WORLD = trait(({ supertypes }) => supertypes.includes("World"));

function noteWorlds(game: Game, batch: Batch | null): void {
  for (const id of permanents(game)) {
    const { marks, base, timestamp } = objectOf(game, id);
    const isWorld = hasTrait(game, id, WORLD);
    if (isWorld === (typeof marks.worldSince === "number")) continue;
    const hasEntered = batch?.events.some((event) => event.kind === "move" && event.arriving === id);
    const wasSetUp = !hasEntered && marks.worldSince === undefined && base.supertypes.includes("World");
    markObject(game, id, { worldSince: isWorld ? (wasSetUp ? timestamp : game.state.clock) : null });
  }
}

/** 704.5k: the newest world stays, unless another is as new. */
function dueByWorldRule(game: Game): GameEvent[] {
  const worlds = permanentsWith(game, WORLD);
  if (worlds.length < 2) return [];
  const since = (id: ObjectId): number => objectOf(game, id).marks.worldSince ?? objectOf(game, id).timestamp;
  const newest = Math.max(...worlds.map(since));
  const isTie = worlds.filter((id) => since(id) === newest).length > 1;
  const reason = isTie ? "the newest worlds are tied" : "another permanent has been a world for less time";
  return worlds.filter((id) => isTie || since(id) < newest).map((id) => toGraveyard(game, id, reason, "704.5k"));
}

export const worldRule = {
  hooks: {
    afterChanges: onlyWhen({ changed: BOARD, permanents: WORLD, marks: ["worldSince"] }, noteWorlds),
    stateBasedActions: onlyWhen({ permanents: WORLD }, dueByWorldRule),
  },
} satisfies Mechanic;
