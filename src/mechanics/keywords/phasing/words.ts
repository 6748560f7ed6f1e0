import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact, type Wording } from "../../../engine/characteristics/words/wording.ts";
import { asIfEntering } from "../../../engine/reasons/kernel-words.ts";

export const phasingWording = {
  lookalikes: {
    phaseIn: (game, { object }) => [
      {
        event: asIfEntering(game, object),
        fact: fact(`${nameOf(game, object)} phased in, which is not entering the battlefield`, "702.26d"),
      },
    ],
  },
} satisfies Partial<Wording>;
