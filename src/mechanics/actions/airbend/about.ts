import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { airbend: { page: "701.65a", does: ["airbend", "exile"] } },
  addsTo: { takesAction: actionEvent("airbend", { trigger: "701.65b" }) },
  unreadWords: [[/\bairbend (?:target|up|all|another|any)\b/i, "701.65a"]],
  terms: { does: { airbend: "airbends" } },
} satisfies About;
