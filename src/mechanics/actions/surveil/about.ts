import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: {
    surveilMore: { page: "701.25b", does: ["look"] },
    surveil: { page: "701.25a", does: ["surveil"] },
  },
  addsTo: { takesAction: actionEvent("surveil", { trigger: "701.25d" }, "surveil") },
  terms: { does: { surveil: "surveils" }, events: { surveil: "a player surveils" } },
} satisfies About;
