import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    level: number;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    gainLevel: { object: ObjectId; level: number };
  }
}

export const classLevels = {
  measures: {
    classLevel: {
      reads: ["marks"],
      value: (ctx, _node, id) => (isObject(id) ? (objectOf(ctx.game, id).marks.level ?? 1) : null),
      words: (_node, value) => `level ${value}`,
    },
  },
  effects: {
    gainLevel: {
      run: (ctx, { level }) => ({ events: [{ kind: "gainLevel", object: ctx.source, level }] }),
      phrase: null,
    },
  },
  events: {
    gainLevel: {
      subject: (event) => event.object,
      occurs: (game, event) => isIn(game, event.object, "battlefield"),
      commit: (game, events) => {
        for (const { object, level } of events) {
          markObject(game, object, { level });
          game.log?.say(`${nameOf(game, object)} becomes level ${level}.`, "716.2a");
        }
      },
      would: null,
    },
  },
  patterns: {
    becomesLevel: {
      reads: [],
      on: () => ["gainLevel"],
      fit: (ctx, node, event) =>
        event.kind === "gainLevel" && event.level === node.level && fits(ctx, node.object, event.object)
          ? { object: event.object }
          : undefined,
      words: (ctx, { object, level }) => doing(ctx, object, `become level ${level}`, `became level ${level}`),
    },
  },
} satisfies Mechanic;
