import type { About } from "../../../about/about.ts";

export const about = { withoutFacts: ["auction", "highBidder"] } satisfies About;
