import type { About } from "../../../about/about.ts";

export const about = { kinds: { riot: { does: ["put-counters"] } } } satisfies About;
