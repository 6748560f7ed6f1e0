import type { About } from "../../../about/about.ts";

export const about = { kinds: { craftMaterial: { page: "702.167c" } } } satisfies About;
