import type { About } from "../../../about/about.ts";
import { ifWorded } from "../../../about/about.ts";

export const about = {
  kinds: { gainLevel: { page: ifWorded(["716.2a", "716.2b"], /\bLevel \d/), does: [] } },
  withoutFacts: ["classLevel", "becomesLevel"],
  unreadWords: [[/(?<=^(?:\{\w+\})+: )Level \d+$/, "716.2a"]],
} satisfies About;
