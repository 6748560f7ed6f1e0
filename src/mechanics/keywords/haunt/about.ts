import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    haunted: { page: ["702.55b", /\bhaunts\b/] },
    haunt: { does: ["exile"] },
  },
} satisfies About;
