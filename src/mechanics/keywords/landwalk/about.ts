import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { blocksDespiteLandwalk: { page: ["609.4", /\bas though\b/], does: [] } },
} satisfies About;
