import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { removeBlocker: { page: [["506.4", "509.1h"], /\bunblocked\b/], does: [] } },
} satisfies About;
