import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    ownTaxInLife: { page: "903.8", does: [] },
    commander: { page: "903.3" },
    commanderCasts: { page: "903.8" },
    commanderColors: { page: ["903.4", "903.4f"] },
  },
  withoutFacts: ["canBeCommander", "toCommandZone", "staysOutside"],
} satisfies About;
