import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { explore: { page: "701.44a", does: ["explore"] } },
  addsTo: { takesAction: actionEvent("explore", { trigger: "701.44b" }, "explore") },
  terms: { does: { explore: "explores" }, events: { explore: "a permanent explores" } },
} satisfies About;
