import type { About } from "../../../about/about.ts";

export const about = { kinds: { sunburst: { does: ["put-counters"] } } } satisfies About;
