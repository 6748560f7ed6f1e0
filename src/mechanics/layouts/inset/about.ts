import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    prepare: { page: ({ prepared }, at) => at.cite(prepared ? "722.3a" : "722.3b"), does: [] },
    hasInset: { page: ({ subtype }, at) => at.cite(subtype === "Omen" ? "720.2a" : "715.2a") },
    hasPrepareSpell: { page: "722.2a" },
    becomesPrepared: { page: "722.3a", events: [] },
    entersPrepared: { page: "722.3a", does: [] },
  },
  withoutFacts: ["prepared", "goesOnAdventure", "returnsAsOmen"],
} satisfies About;
