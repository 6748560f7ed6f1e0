import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    setAside: {
      page(node, at) {
        if (node.as === "plotted") at.cite(["702.170c", "702.170d"]);
        if (node.as === "foretold" && "cards" in node) at.cite("702.143d");
      },
      does: [],
    },
    foretellsOnAnyTurn: { page: "702.143a", does: [] },
    mayPlot: { page: "702.170f", does: [] },
    specialAction: {
      page({ word }, at) {
        at.whole(({ discard: "116.2e", suspend: "116.2f", foretell: "116.2h", plot: "116.2k" } as const)[word]);
      },
      does: [],
    },
  },
  withoutFacts: ["setsAside"],
} satisfies About;
