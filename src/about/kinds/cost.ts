import type { About } from "../about.ts";

export const about = {
  kinds: {
    mana: { cost: ["mana"] },
    tapSymbol: { cost: ["tap"] },
    untapSymbol: { cost: ["untap"] },
    loyalty: { cost: ["loyalty"] },
  },
  withoutFacts: ["action"],
  terms: {
    cost: {
      loyalty: "a loyalty symbol",
      mana: "mana, apart from the card's own mana cost",
      tap: "{T}, or tapping permanents",
      untap: "{Q}, or untapping permanents",
    },
  },
} satisfies About;
