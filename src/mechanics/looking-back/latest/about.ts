import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["latestOf", "countersPutThisWay"] } satisfies About;
