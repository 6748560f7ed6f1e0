import { type About, when } from "../../../about/about.ts";

export const about = {
  addsTo: {
    takeTitle: {
      page: ({ title }, at) => title === "initiative" && at.cite(["726.1", "726.2", "726.3"]),
      does: ({ title }) => when(title === "initiative", "initiative"),
    },
    titleHolder: { page: ({ title }, at) => title === "initiative" && at.cite("726.1") },
  },
  terms: { does: { initiative: "takes the initiative" } },
} satisfies About;
