import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["compleated"] } satisfies About;
