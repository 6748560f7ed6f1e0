import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import "./ir.ts";

export const squad = {
  amounts: {
    timesInstancePaid: {
      reads: ["anything"],
      value: ({ game, source, ability }) =>
        (objectOf(game, source).cast?.paidFor ?? []).filter(({ abilities }) =>
          abilities.some((part) => part === ability),
        ).length,
      words: () => fact("the number of times that its cost was paid"),
    },
  },
} satisfies Mechanic;
