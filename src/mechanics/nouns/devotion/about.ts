import type { About } from "../../../about/about.ts";
import { ifWorded } from "../../../about/about.ts";

export const about = {
  kinds: {
    activationSymbols: { page: "602.1a" },
    addsDevotion: { page: "700.5a", does: [] },
    manaSymbols: { page: ifWorded("700.5", /\bdevotion\b/) },
  },
} satisfies About;
