import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    basePower: { page: "208.4b" },
    baseToughness: { page: "208.4b" },
  },
} satisfies About;
