import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["boastsAllowed", "boastsTwice"] } satisfies About;
