import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    noteManaSpent: { page: "607.2e", does: [] },
    manaNoted: { page: "607.2e" },
    noted: { page: "607.2e" },
    typesNoted: { page: "607.2e" },
  },
  withoutFacts: ["noteNumber", "noteType", "notesExiled"],
} satisfies About;
