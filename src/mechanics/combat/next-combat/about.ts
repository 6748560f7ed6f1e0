import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { attackInNextCombat: { page: ["508.1d", /\bif able\b/], does: ["force-attack"] } },
} satisfies About;
