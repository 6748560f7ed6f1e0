import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  kinds: { discover: { page: "701.57a", does: ["discover", "cast"] } },
  addsTo: { takesAction: actionEvent("discover", { trigger: "701.57b" }) },
  terms: { does: { discover: ["discovers or cascades", "cascade"] } },
} satisfies About;
