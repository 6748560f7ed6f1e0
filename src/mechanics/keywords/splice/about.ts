import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["splicedOnto", "splice"] } satisfies About;
