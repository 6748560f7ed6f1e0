import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["bandedWith", "bandsWithOther"] } satisfies About;
