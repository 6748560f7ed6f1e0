import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    reorderGraveyard: { page: "404.2", does: [] },
    shuffleGraveyard: { page: "404.2", does: [] },
    endOfGraveyard: { page: ["404.2", "404.3"], zones: ["graveyard"] },
    aboveInGraveyard: { page: ["404.2", "404.3"], zones: ["graveyard"] },
  },
} satisfies About;
