import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { timeTravel: { page: "701.56a", does: ["put-counters", "remove-counters"] } },
} satisfies About;
