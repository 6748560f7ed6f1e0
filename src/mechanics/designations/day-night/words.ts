import { fact, type Wording } from "../../../engine/characteristics/words/wording.ts";

export const dayNightWording = {
  conditions: {
    timeOfDay: ({ game }) => fact(`it is ${game.state.marks.timeOfDay ?? "neither day nor night"}`, "731.1"),
  },
} satisfies Partial<Wording>;
