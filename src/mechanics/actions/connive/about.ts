import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: {
    connive: {
      page: ({ count }, at) => at.cite(count === 1 ? "701.50a" : "701.50d"),
      does: ["connive", "draw", "discard"],
    },
  },
  addsTo: { takesAction: actionEvent("connive", { trigger: "701.50f" }, "connive") },
  terms: { does: { connive: "connives" }, events: { connive: "a permanent connives" } },
} satisfies About;
