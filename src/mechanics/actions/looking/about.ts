import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    turnUpInExile: { page: ["406.3", /\bface up\b/], does: ["reveal"] },
    mayLookInExile: { page: ["406.3", /\blook at\b/], does: ["look"] },
  },
} satisfies About;
