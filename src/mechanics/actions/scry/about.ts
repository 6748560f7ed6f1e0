import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { scry: { page: "701.22a", does: ["scry"] } },
  addsTo: { takesAction: actionEvent("scry", { trigger: "701.22d" }, "scry") },
  terms: { does: { scry: "scries" }, events: { scry: "a player scries" } },
} satisfies About;
