import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    basePower: { page: ["208.4b", /\bbase power\b/] },
    baseToughness: { page: ["208.4b", /\bbase (?:power and |power or )?toughness\b/] },
  },
} satisfies About;
