import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["settledIn"] } satisfies About;
