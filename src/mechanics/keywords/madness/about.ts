import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["stillDiscarded", "madness"] } satisfies About;
