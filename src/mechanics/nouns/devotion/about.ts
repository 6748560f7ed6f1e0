import type { About } from "../../../about/about.ts";

export const about = { kinds: { manaSymbols: { page: ["700.5", /\bdevotion\b/] } } } satisfies About;
