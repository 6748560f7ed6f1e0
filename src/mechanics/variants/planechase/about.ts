import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    planar: {
      page({ action }, at) {
        if (action === "planeswalk") at.cite("701.31a");
        if (action === "chaos") at.cite("311.7");
      },
      does: [],
    },
  },
  withoutFacts: ["planarReplacement"],
} satisfies About;
