import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { forage: { page: "701.61a", does: [], cost: ["exile", "sacrifice"] } },
  addsTo: { takesAction: actionEvent("forage", { trigger: "701.61a" }) },
} satisfies About;
