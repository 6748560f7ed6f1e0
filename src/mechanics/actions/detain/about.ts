import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { detain: { page: ["701.35a", /\bdetain\b/i], does: ["detain"] } },
  terms: { does: { detain: "detains" } },
} satisfies About;
