import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    becomeTimeOfDay: { page: ["731.1", /\bbecomes (?:day|night)\b/], does: [] },
    timeOfDayChanges: { page: ["731.1a", /\b(?:day|night) becomes\b/], events: ["day-night"] },
    timeOfDay: { page: ["731.1", /\b(?:day|night)\b/] },
  },
  withoutFacts: ["entersTransformed"],
  terms: { events: { "day-night": "day becomes night, or night becomes day" } },
} satisfies About;
