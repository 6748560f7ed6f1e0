import { type About, onTrigger } from "../../../about/about.ts";

export const about = {
  kinds: {
    ringTempts: { page: ["701.54a", "701.54c"], does: ["ring-tempts"] },
    tempted: { page: onTrigger("701.54d"), events: [] },
    ringBearer: { page: "701.54b" },
  },
  withoutFacts: ["temptations"],
  terms: { does: { "ring-tempts": "has the Ring tempt you" } },
} satisfies About;
