import { type About, onTrigger } from "../../../about/about.ts";

export const about = {
  kinds: {
    attach: { page: ["701.3a", "701.3b"], does: ["attach"] },
    unattach: { page: "701.3d", does: [] },
    becomesAttached: {
      page: (_, at) => at.role === "trigger" && at.cite("603.2e"),
      events: ["attached"],
    },
    becomesUnattached: { page: onTrigger(["603.10c", "701.3d"]), events: ["attached"] },
    modified: { page: "700.9" },
    putWith: { page: "607.2c" },
    hostOf: { zones: ["battlefield"] },
  },
  withoutFacts: ["entersAttached", "enchantsCreatures", "bears", "enchantingOnly"],
  terms: {
    does: { attach: "attaches an Aura or Equipment" },
    events: { attached: "something becomes attached or unattached" },
  },
} satisfies About;
