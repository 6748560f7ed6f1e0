import type { About } from "../../../about/about.ts";

export const about = { kinds: { createMyriad: { does: ["token", "clone", "copy"] } } } satisfies About;
