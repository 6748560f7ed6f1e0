import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
export const training = {
  patterns: {
    trains: {
      reads: ["stack"],
      on: () => ["putCounters"],
      fit: (ctx, { object }, event) => {
        if (event.kind !== "putCounters" || event.cause === null || event.counter !== "+1/+1") return undefined;
        const isTraining = objectOf(ctx.game, event.cause).stack?.ability?.rule === "702.149a";
        return isTraining && fits(ctx, object, event.on) ? { object: event.on } : undefined;
      },
      words: (ctx, { object }) => [someone(ctx, object), "train", "trained"],
    },
  },
} satisfies Mechanic;
