import { nameOf } from "../../engine/characteristics/words/names.ts";
import { fact, type Wording } from "../../engine/characteristics/words/wording.ts";
import { asIfEntering } from "../../engine/reasons/kernel-words.ts";

export const faceDownWording = {
  qualities: { faceDown: () => ["adjective", "face-down"] },
  lookalikes: {
    turnFaceUp: (game, { object }) => [
      {
        event: asIfEntering(game, object),
        fact: fact(`${nameOf(game, object)} was turned face up, which is not entering the battlefield`, "708.8"),
      },
    ],
  },
} satisfies Partial<Wording>;
