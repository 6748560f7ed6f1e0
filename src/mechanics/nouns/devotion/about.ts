import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    activationSymbols: { page: "602.1a" },
    addsDevotion: { page: "700.5a", does: [] },
    manaSymbols: { page: ({ isDevotion }, at) => isDevotion && at.cite("700.5") },
  },
} satisfies About;
