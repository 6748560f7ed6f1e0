import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["hasQuoted"] } satisfies About;
