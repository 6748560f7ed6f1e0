import { type About, onTrigger } from "../../../about/about.ts";

export const about = {
  kinds: {
    attach: { page: [["701.3a", "701.3b"], /\battach(?:es)?\b/i], does: ["attach"] },
    unattach: { page: ["701.3d", /\bunattach(?:ed)?\b/i], does: [] },
    becomesAttached: { page: onTrigger("603.2e", /\bbecomes? attached\b/), events: ["attached"] },
    becomesUnattached: { page: onTrigger(["603.10c", "701.3d"], /\bbecomes? unattached\b/), events: ["attached"] },
    modified: { page: ["700.9", /\bmodified\b/i] },
    putWith: { page: ["607.2c", /\b(?:battlefield|created) with\b/] },
    hostOf: { zones: ["battlefield"] },
  },
  withoutFacts: ["entersAttached", "enchantsCreatures", "bears", "enchantingOnly"],
  terms: {
    does: { attach: "attaches an Aura or Equipment" },
    events: { attached: "something becomes attached or unattached" },
  },
} satisfies About;
