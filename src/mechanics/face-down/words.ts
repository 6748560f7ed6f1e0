import { nameOf } from "../../engine/explain.ts";
import { asIfEntering } from "../../engine/reasons/kernel-words.ts";
import { fact, type Wording } from "../../engine/reasons/wording.ts";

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
