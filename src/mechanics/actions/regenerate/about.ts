import type { About } from "../../../about/about.ts";

const REGENERATED = /\bcan't be regenerated\b/;

export const about = {
  kinds: {
    heal: { page: ["701.69a", /\bheal(?:ed)?\b/i], does: [] },
    regenerate: {
      page(node, at) {
        at.clause(["object" in node ? "701.19a" : "701.19b", "614.8"], /\bregenerates?\b/i);
      },
      does: ["regenerate"],
    },
    regenerates: { page: ["614.8", /\bregenerated\b/], events: [] },
    withoutRegeneration: { page: ["701.19c", REGENERATED], does: [] },
    cantBeRegenerated: { page: ["701.19c", REGENERATED], does: [] },
  },
  unreadWords: [[/\bregenerate\b/i, "614.8"]],
  terms: { does: { regenerate: "regenerates" } },
} satisfies About;
