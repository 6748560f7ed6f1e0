import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** It changes nothing, and follows the tapping itself. */
    tappedForTeamwork: { object: ObjectId };
  }
}

export const teamwork = {
  events: { tappedForTeamwork: { subject: (event) => event.object, commit: () => undefined, would: null } },
  patterns: {
    tappedForTeamwork: {
      reads: [],
      on: () => ["tappedForTeamwork"],
      fit: (ctx, { object }, event) =>
        event.kind === "tappedForTeamwork" && fits(ctx, object, event.object) ? { object: event.object } : undefined,
      words: (ctx, { object }) => [someone(ctx, object), "become tapped for teamwork", "became tapped for teamwork"],
    },
  },
} satisfies Mechanic;
