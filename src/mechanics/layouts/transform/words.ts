import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact, type Wording } from "../../../engine/characteristics/words/wording.ts";
import { asIfEntering } from "../../../engine/reasons/kernel-words.ts";

export const transformWording = {
  qualities: { transformed: () => ["adjective", "transformed"], doubleFaced: () => ["adjective", "double-faced"] },
  lookalikes: {
    transform: (game, { object }) => [
      {
        event: asIfEntering(game, object),
        fact: fact(`${nameOf(game, object)} transformed, and is still the same permanent`, "712.18"),
      },
    ],
  },
} satisfies Partial<Wording>;
