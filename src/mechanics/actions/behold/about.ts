import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { behold: { page: ["701.4a", /\bbehold\b/i], does: [], cost: ["reveal"] } },
  unreadWords: [[/\bbehold an? \w+/i, "701.4a"]],
} satisfies About;
