import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    party: {
      page(_, at) {
        at.cite(["700.8", "700.8a", "700.8b"]);
        at.clause("700.8c", /\bfull party\b/);
      },
    },
  },
} satisfies About;
