import { type About, when } from "../../../about/about.ts";

export const about = {
  kinds: {
    goad: { page: ["701.15a", "701.15b"], does: ["goad"] },
    endGoading: { page: "701.15b", does: [] },
    goaded: { page: "701.15b", does: (node) => when("affected" in node, "goad") },
  },
  terms: { does: { goad: "goads" } },
} satisfies About;
