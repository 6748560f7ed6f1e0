import type { About } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";

export const about = {
  withoutFacts: ["couldBeTargetOf", "allowedAsCast"],
  kinds: {
    choosesTargets: { page: "115.1", events: ["targeted"] },
    randomTargets: { page: "115.7a", does: ["change-target"] },
    changeAllTargets: { page: "115.7a", does: ["change-target"] },
    ownTargetBan: { page: "601.2c", does: [] },
    chooseNewTargets: { page: "115.7d", does: ["change-target"] },
    changeTarget: {
      page: (_, at) => at.cite(has(at.ability, "targetCount", "targets") ? "115.7a" : "115.7b"),
      does: ["change-target"],
    },
  },
  terms: { does: { "change-target": "changes targets" } },
} satisfies About;
