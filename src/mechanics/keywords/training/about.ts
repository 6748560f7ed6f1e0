import type { About } from "../../../about/about.ts";

export const about = { kinds: { trains: { page: "702.149c", events: [] } } } satisfies About;
