import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    noteManaSpent: { page: ["607.2e", /\bnote\b/i], does: [] },
    manaNoted: { page: ["607.2e", /\bnoted\b/] },
    noted: { page: ["607.2e", /\bnoted\b/] },
    typesNoted: { page: ["607.2e", /\bnoted\b/] },
  },
  withoutFacts: ["noteNumber", "noteType", "notesExiled"],
} satisfies About;
