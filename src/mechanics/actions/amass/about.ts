import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { amass: { page: "701.47a", does: ["amass", "token", "put-counters"] } },
  addsTo: { takesAction: actionEvent("amass", { trigger: "701.47b" }) },
  terms: { does: { amass: "amasses" } },
} satisfies About;
