import type { About } from "../../../about/about.ts";

export const about = { kinds: { ripple: { does: ["reveal", "cast"] } } } satisfies About;
