import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { collectEvidence: { page: "701.59a", does: [], cost: ["exile"] } },
  addsTo: { takesAction: actionEvent("collect evidence", { trigger: "701.59a" }) },
} satisfies About;
