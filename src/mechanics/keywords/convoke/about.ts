import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { helpedPay: { page: "702.51c" } },
  withoutFacts: ["convokers"],
} satisfies About;
