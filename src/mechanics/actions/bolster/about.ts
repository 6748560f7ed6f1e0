import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { bolster: { page: ["701.39a", "122.1a"], does: ["put-counters"] } },
  unreadWords: [[/\bbolster (?:\d+|X)\b/i, "701.39a"]],
} satisfies About;
