import type { About } from "../../../about/about.ts";

export const about = { kinds: { championAbility: { page: "702.72c" } } } satisfies About;
