import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    destroy: { page: ["701.8a", /\bdestroys?\b/i], does: ["destroy"] },
    sacrifice: { page: ["701.21a", /\bsacrific(?:es?|ing)\b/i], does: ["sacrifice"], cost: ["sacrifice"] },
  },
  terms: {
    does: { destroy: "destroys", sacrifice: "makes a player sacrifice" },
    cost: { sacrifice: ["sacrificing", "sac"] },
  },
} satisfies About;
