import { nameOf } from "../../../engine/explain.ts";
import { asIfEntering } from "../../../engine/reasons/kernel-words.ts";
import { fact, type Wording } from "../../../engine/reasons/wording.ts";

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
