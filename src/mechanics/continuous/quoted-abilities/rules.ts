import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import "./ir.ts";

export const quotedAbilities = {
  filters: {
    hasQuoted: {
      reads: ["abilities"],
      test: ({ game }, { texts }, id) =>
        texts.every((text) => characteristicsOf(game, id).abilities.some((own) => own.text === text)),
      words: () => ["has", "that ability"],
    },
  },
} satisfies Mechanic;
