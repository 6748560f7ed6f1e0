import type { About } from "../../../about/about.ts";

export const about = { kinds: { mentors: { page: "702.134c", events: [] } } } satisfies About;
