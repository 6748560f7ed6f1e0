import type { About } from "../../../about/about.ts";
import { actionEvent } from "../keyword-action/about.ts";

export const about = {
  addsTo: { takesAction: actionEvent("scry", { trigger: "701.22d" }, "scry") },
  unreadWords: [[/\bscry (?:\d+|X)\b/i, "701.22a"]],
  terms: { events: { scry: "a player scries" } },
} satisfies About;
