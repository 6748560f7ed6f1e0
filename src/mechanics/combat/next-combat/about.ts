import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { attackInNextCombat: { page: "508.1d", does: ["force-attack"] } },
} satisfies About;
