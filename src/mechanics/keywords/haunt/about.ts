import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    haunted: { page: "702.55b" },
    haunt: { does: ["exile"] },
  },
} satisfies About;
