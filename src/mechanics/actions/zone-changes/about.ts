import { type About, when } from "../../../about/about.ts";
import { destination } from "../move/about.ts";

export const about = {
  kinds: { moveElsewhere: { page: destination, does: ({ to }) => when(to === "exile", "exile") } },
  withoutFacts: ["entersOnlyIf", "wentTo", "partOf", "wholeOf", "mostByOnePlayer"],
} satisfies About;
