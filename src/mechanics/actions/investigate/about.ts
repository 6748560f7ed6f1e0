import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { investigate: { page: ["701.16a", "111.10f"], does: ["investigate", "token"] } },
  addsTo: { takesAction: actionEvent("investigate", { trigger: "701.16a" }) },
  terms: { does: { investigate: "investigates" } },
} satisfies About;
