import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    prepare: {
      page({ prepared }, at) {
        at.clause(prepared ? "722.3a" : "722.3b", prepared ? /\bprepared\b/ : /\bunprepared\b/);
      },
      does: [],
    },
    hasInset: {
      page({ subtype }, at) {
        at.clause(subtype === "Omen" ? "720.2a" : "715.2a", /\b(?:Adventure|Omen)\b/);
      },
    },
    entersPrepared: { page: ["722.3a", /\bprepared\b/], does: [] },
  },
  withoutFacts: ["prepared", "goesOnAdventure", "returnsAsOmen"],
} satisfies About;
