import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact, type Wording } from "../../../engine/characteristics/words/wording.ts";

export const drawWording = {
  deeds: {
    draws: (ctx, { player, exceptFirstInDrawStep }) => [
      exceptFirstInDrawStep ? undefined : someone(ctx, player),
      "draw a card",
      "drew a card",
    ],
  },
  qualifiers: {
    draws: (_ctx, node) => [
      {
        without: { ...node, exceptFirstInDrawStep: undefined },
        fact: fact("that was the first card of the player's draw step", "504.1"),
      },
    ],
  },
} satisfies Partial<Wording>;
