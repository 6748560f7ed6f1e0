import type { About } from "../about.ts";

export const about = { withoutFacts: ["compare", "exists", "fits", "still", "prime", "did", "during"] } satisfies About;
