import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { exert: { page: "701.43a", does: ["exert"], cost: ["exert"] } },
  addsTo: { takesAction: actionEvent("exert", "701.43a", "exert") },
  terms: { does: { exert: "exerts" }, events: { exert: "a permanent is exerted" }, cost: { exert: "exerting" } },
} satisfies About;
