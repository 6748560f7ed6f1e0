import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    ownTaxInLife: { page: ["903.8", /\bcommand zone\b/], does: [] },
    commander: { page: ["903.3", /\bcommanders?\b/i] },
    commanderCasts: { page: ["903.8", /\bcommand zone\b/] },
    commanderColors: { page: [["903.4", "903.4f"], /\bcolor identity\b/] },
  },
  withoutFacts: ["canBeCommander", "toCommandZone"],
} satisfies About;
