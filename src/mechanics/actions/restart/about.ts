import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { restartGame: { page: ["727.1", "727.5"], does: [] } },
} satisfies About;
