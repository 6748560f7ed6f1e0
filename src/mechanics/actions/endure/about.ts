import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { endure: { page: "701.63a", does: ["put-counters", "token"] } },
} satisfies About;
