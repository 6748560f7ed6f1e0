import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { noted: { page: ["607.2e", /\bnoted\b/] }, typesNoted: { page: ["607.2e", /\bnoted\b/] } },
  withoutFacts: ["noteNumber", "noteType", "notesExiled"],
} satisfies About;
