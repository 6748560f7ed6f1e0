import { commit } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { allOf } from "../../../ir/filter.ts";
import { OWN_CREATURE, UNTAPPED } from "../../casting/costs/ir.ts";
import { reachingTotal } from "../../casting/costs/reach-total.ts";
import { NOTICE_OF_OBJECT, objectPattern } from "../../triggers/simple-events.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** It changes nothing, and follows the tapping itself. */
    tappedForTeamwork: { object: ObjectId };
  }
}

export const teamwork = {
  effects: {
    tapForTeamwork: reachingTotal({
      among: allOf(OWN_CREATURE, UNTAPPED),
      measure: { kind: "power" },
      effect: (what) => ({ kind: "tap", what }),
      words: "tap creatures with total power",
      rule: "702.194a",
      afterPaying: ({ game }, ids) =>
        commit(
          game,
          ids.map((object) => ({ kind: "tappedForTeamwork", object })),
        ),
    }),
  },
  events: { tappedForTeamwork: NOTICE_OF_OBJECT },
  patterns: {
    tappedForTeamwork: objectPattern("tappedForTeamwork", "become tapped for teamwork", "became tapped for teamwork"),
  },
} satisfies Mechanic;
