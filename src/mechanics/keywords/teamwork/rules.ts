import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { NOTICE_OF_OBJECT, objectPattern } from "../../triggers/simple-events.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** It changes nothing, and follows the tapping itself. */
    tappedForTeamwork: { object: ObjectId };
  }
}

export const teamwork = {
  events: { tappedForTeamwork: NOTICE_OF_OBJECT },
  patterns: {
    tappedForTeamwork: objectPattern("tappedForTeamwork", "become tapped for teamwork", "became tapped for teamwork"),
  },
} satisfies Mechanic;
