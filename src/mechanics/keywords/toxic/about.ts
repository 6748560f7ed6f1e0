import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["toxicValue", "toxic"] } satisfies About;
