import type { About } from "../about.ts";

export const about = {
  kinds: {
    subtype: {
      page({ subtype }, at) {
        if (subtype === "Mercenary") at.words("700.12", /\boutlaws?\b/i);
      },
    },
    supertype: {
      page({ supertype }, at) {
        if (supertype === "Legendary") at.words("700.6", /\b(?:non)?historic\b/i);
        if (supertype === "Basic") at.words("205.4c", /\b(?:non)?basic\b(?! land type)/i);
        if (supertype === "Snow") at.words("205.4g", /\b(?:non)?snow\b/i);
      },
    },
    in: {
      page({ zone }, at) {
        if (zone === "outside") at.cite("400.11b");
      },
    },
  },
  // biome-ignore format: a list of names
  withoutFacts: [
    "and", "or", "not", "is", "suchThat", "player", "doer", "opponent", "card", "token", "ability", "type", "color",
    "named", "controlledBy", "ownedBy", "tapped", "attachedTo", "measures",
  ],
} satisfies About;
