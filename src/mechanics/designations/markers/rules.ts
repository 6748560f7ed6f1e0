import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Marker } from "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    markers: readonly Marker[];
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    getMarker: { object: ObjectId; marker: Marker };
  }
}

const RULES = { solved: "719.3b", harnessed: "701.64a" } as const;

function markersOn(game: Game, id: Id): readonly Marker[] {
  return (isObject(id) && objectOf(game, id).marks.markers) || [];
}

export const markers = {
  filters: {
    hasMarker: {
      reads: ["marks"],
      test: (ctx, node, id) => markersOn(ctx.game, id).includes(node.marker),
      words: (_ctx, { marker }) => ["adjective", marker],
    },
  },
  effects: {
    giveMarker: {
      run: (ctx, { objects, marker }) => ({
        events: selectPermanents(ctx, objects).map((object) => ({ kind: "getMarker", object, marker })),
      }),
      phrase: null,
    },
  },
  events: {
    getMarker: {
      subject: (event) => event.object,
      occurs: (game, event) => !markersOn(game, event.object).includes(event.marker),
      commit: (game, events) => {
        for (const { object, marker } of events) {
          markObject(game, object, { markers: [...markersOn(game, object), marker] });
          game.log?.say(`${nameOf(game, object)} becomes ${marker}.`, RULES[marker]);
        }
      },
      would: null,
    },
  },
  patterns: {
    getsMarker: {
      reads: [],
      on: () => ["getMarker"],
      fit: (ctx, node, event) =>
        event.kind === "getMarker" && event.marker === node.marker && fits(ctx, node.object, event.object)
          ? { object: event.object }
          : undefined,
      words: null,
    },
  },
} satisfies Mechanic;
