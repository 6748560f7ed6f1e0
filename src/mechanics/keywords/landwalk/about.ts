import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { blocksDespiteLandwalk: { page: "609.4", does: [] } },
} satisfies About;
