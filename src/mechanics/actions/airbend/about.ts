import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { airbend: { page: "701.65a", does: ["airbend", "exile"] } },
  addsTo: { takesAction: actionEvent("airbend", { trigger: "701.65b" }) },
  terms: { does: { airbend: "airbends" } },
} satisfies About;
