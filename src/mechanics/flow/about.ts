import type { About } from "../../about/about.ts";

export const about = { withoutFacts: ["tally", "process", "again", "tallied"] } satisfies About;
