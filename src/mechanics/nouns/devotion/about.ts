import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    activationSymbols: { page: ["602.1a", /\bactivation costs\b/] },
    addsDevotion: { page: ["700.5a", /\bdevotion\b/], does: [] },
    manaSymbols: { page: ["700.5", /\bdevotion\b/] },
  },
} satisfies About;
