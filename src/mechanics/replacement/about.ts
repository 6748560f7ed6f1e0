import type { About } from "../../about/about.ts";

export const about = { withoutFacts: ["alongWith", "once"] } satisfies About;
