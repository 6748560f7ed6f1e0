import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { earthbend: { page: "701.66a", does: ["earthbend", "put-counters"] } },
  addsTo: { takesAction: actionEvent("earthbend", { trigger: "701.66b" }) },
  terms: { does: { earthbend: "earthbends" } },
} satisfies About;
