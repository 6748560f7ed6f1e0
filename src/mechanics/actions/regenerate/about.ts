import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    heal: { page: "701.69a", does: [] },
    regenerate: {
      page: (node, at) => at.cite(["object" in node ? "701.19a" : "701.19b", "614.8"]),
      does: ["regenerate"],
    },
    regenerates: { page: "614.8", events: [] },
    withoutRegeneration: { page: "701.19c", does: [] },
    cantBeRegenerated: { page: "701.19c", does: [] },
  },
  terms: { does: { regenerate: "regenerates" } },
} satisfies About;
