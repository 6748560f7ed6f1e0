import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    party: {
      page(_, at) {
        at.clause(["700.8", "700.8a", "700.8b"], /\bparty\b/);
        at.clause("700.8c", /\bfull party\b/);
      },
    },
  },
} satisfies About;
