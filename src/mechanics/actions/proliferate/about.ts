import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { proliferate: { page: "701.34a", does: ["proliferate"] } },
  addsTo: { takesAction: actionEvent("proliferate", "701.34a", "proliferate") },
  terms: { does: { proliferate: "proliferates" }, events: { proliferate: "a player proliferates" } },
} satisfies About;
