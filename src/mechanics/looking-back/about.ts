import type { About } from "../../about/about.ts";

export const about = { withoutFacts: ["arrived", "objectsOf", "castThisGame"] } satisfies About;
