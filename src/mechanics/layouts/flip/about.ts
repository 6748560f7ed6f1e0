import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { flipPermanent: { page: ["710.2", "710.4"], does: [] } },
  withoutFacts: ["flipHalves"],
} satisfies About;
