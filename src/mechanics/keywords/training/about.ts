import type { About } from "../../../about/about.ts";

export const about = { kinds: { trains: { page: ["702.149c", /\btrains\b/], events: [] } } } satisfies About;
