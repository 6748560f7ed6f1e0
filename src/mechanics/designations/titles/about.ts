import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["takeTitle", "takesTitle", "titleHolder"] } satisfies About;
