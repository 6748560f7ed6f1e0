import type { About } from "../../../about/about.ts";

export const about = { kinds: { reveals: { page: "701.20a", events: [] } } } satisfies About;
