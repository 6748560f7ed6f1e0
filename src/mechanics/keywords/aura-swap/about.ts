import type { About } from "../../../about/about.ts";

export const about = { kinds: { swapAura: { does: ["attach"] } } } satisfies About;
