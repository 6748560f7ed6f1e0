import type { About } from "../../about/about.ts";

export const about = {
  withoutFacts: ["involved", "arrived", "castThisGame"],
} satisfies About;
