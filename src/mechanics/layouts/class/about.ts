import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { gainLevel: { page: ["716.2a", "716.2b"], does: [] } },
  withoutFacts: ["classLevel", "becomesLevel"],
  labels: [[/(?<=^(?:\{\w+\})+: )Level \d+$/, "716.2a"]],
} satisfies About;
