import type { About } from "../about.ts";

export const about = { withoutFacts: ["compare", "exists", "fits", "still", "did", "during"] } satisfies About;
