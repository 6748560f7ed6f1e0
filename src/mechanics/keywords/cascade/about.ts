import type { About } from "../../../about/about.ts";

export const about = { kinds: { cascade: { does: ["discover", "cast"] } } } satisfies About;
