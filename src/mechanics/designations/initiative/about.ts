import { type About, when } from "../../../about/about.ts";

export const about = {
  addsTo: {
    takeTitle: {
      page: ({ title }, at) =>
        title === "initiative" && at.clause(["726.1", "726.2", "726.3"], /\btakes? the initiative\b/),
      does: ({ title }) => when(title === "initiative", "initiative"),
    },
    titleHolder: { page: ({ title }, at) => title === "initiative" && at.clause("726.1", /\binitiative\b/) },
  },
  unreadWords: [[/\btakes? the initiative\b/, ["726.1", "726.2"]]],
  terms: { does: { initiative: "takes the initiative" } },
} satisfies About;
