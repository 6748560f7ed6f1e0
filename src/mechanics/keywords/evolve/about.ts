import type { About } from "../../../about/about.ts";

export const about = { kinds: { evolve: { does: ["put-counters"] } } } satisfies About;
