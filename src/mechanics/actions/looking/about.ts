import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    turnUpInExile: { page: "406.3", does: ["reveal"] },
    mayLookInExile: { page: "406.3", does: ["look"] },
  },
} satisfies About;
