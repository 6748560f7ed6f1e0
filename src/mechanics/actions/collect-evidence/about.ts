import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: {
    payWithTotal: {
      page({ as }, at) {
        if (as === "evidence") at.cite("701.59a");
      },
      does: [],
      cost: ({ as }) => [as === "evidence" ? "exile" : "tap"],
    },
  },
  addsTo: { takesAction: actionEvent("collect evidence", { trigger: "701.59a" }) },
} satisfies About;
