import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    becomeTimeOfDay: { page: "731.1", does: [] },
    timeOfDayChanges: { page: "731.1a", events: ["day-night"] },
    timeOfDay: { page: "731.1" },
  },
  withoutFacts: ["entersTransformed"],
  terms: { events: { "day-night": "day becomes night, or night becomes day" } },
} satisfies About;
