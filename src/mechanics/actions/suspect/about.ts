import type { About } from "../../../about/about.ts";

export const about = { kinds: { suspect: { page: ["701.60a", "701.60c"], does: [] } } } satisfies About;
