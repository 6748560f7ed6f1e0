import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    shuffleGraveyard: { page: ["404.2", /\breorder\b/i], does: [] },
    endOfGraveyard: { page: [["404.2", "404.3"], /\b(?:top|bottom)\b[^.]*\bgraveyard\b/], zones: ["graveyard"] },
    aboveInGraveyard: { page: [["404.2", "404.3"], /\babove\b/], zones: ["graveyard"] },
  },
} satisfies About;
