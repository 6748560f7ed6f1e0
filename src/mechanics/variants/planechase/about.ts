import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    planar: {
      page(_, at) {
        at.clause("701.31a", /\bplaneswalk\b/);
        at.clause("311.7", /\bchaos ensues\b/);
      },
      does: [],
    },
  },
  withoutFacts: ["planarReplacement"],
  unreadWords: [
    [/\bplaneswalk\b/i, "701.31b"],
    [/\bWhenever chaos ensues\b/, "311.7"],
  ],
} satisfies About;
