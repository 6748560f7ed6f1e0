import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { helpedPay: { page: ["702.51c", /\bconvoked\b/] } },
  withoutFacts: ["convokers"],
} satisfies About;
