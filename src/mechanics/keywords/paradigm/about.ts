import type { About } from "../../../about/about.ts";

export const about = { kinds: { castParadigm: { does: ["cast", "copy"] } } } satisfies About;
