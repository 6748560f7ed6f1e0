import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["buyback"] } satisfies About;
