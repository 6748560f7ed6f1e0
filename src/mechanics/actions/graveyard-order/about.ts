import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    reorderGraveyard: { page: ["404.2", /\breorder\b/], does: [] },
    shuffleGraveyard: { page: ["404.2", /\breorder\b/i], does: [] },
    endOfGraveyard: { page: [["404.2", "404.3"], /\b(?:top|bottom)\b[^.]*\bgraveyard\b/], zones: ["graveyard"] },
    aboveInGraveyard: { page: [["404.2", "404.3"], /\babove\b/], zones: ["graveyard"] },
  },
} satisfies About;
