import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    destroy: { page: "701.8a", does: ["destroy"] },
    sacrifice: { page: "701.21a", does: ["sacrifice"], cost: ["sacrifice"] },
  },
  terms: {
    does: { destroy: "destroys", sacrifice: "makes a player sacrifice" },
    cost: { sacrifice: ["sacrificing", "sac"] },
  },
} satisfies About;
