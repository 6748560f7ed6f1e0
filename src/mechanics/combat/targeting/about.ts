import type { About } from "../../../about/about.ts";
import { allows } from "../../../about/described.ts";
import type { Filter } from "../../../ir/filter.ts";

const isYou = (filter: Filter): boolean => allows(filter, (part) => part.kind === "is" && part.of.kind === "you");

export const about = {
  kinds: {
    targetableDespite: { page: "609.4", does: [] },
    targeted: {
      page({ shield, target }, at) {
        if (at.role === "trigger") at.cite("603.2e");
        if (at.role !== "cant" || !isYou(target)) return;
        if (shield) at.cite(shield === "shroud" ? "702.18a" : "702.11c");
        else at.cite(["702.16a", "702.16b", "702.16c", "702.16e"]);
      },
      events: ["targeted"],
    },
  },
  withoutFacts: ["canTargetOnly", "heldAttached"],
  terms: { events: { targeted: ["something becomes a target", "target"] } },
} satisfies About;
