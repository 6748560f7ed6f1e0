import { type About, when } from "../../../about/about.ts";

export const about = {
  addsTo: {
    takeTitle: {
      page({ title }, at) {
        if (title === "monarch") at.cite(["725.1", "725.2", "725.3"]);
      },
      does: ({ title }) => when(title === "monarch", "monarch"),
    },
    titleHolder: {
      page({ title }, at) {
        if (title === "monarch") at.cite("725.1");
      },
    },
  },
  terms: { does: { monarch: "makes a player the monarch" } },
} satisfies About;
