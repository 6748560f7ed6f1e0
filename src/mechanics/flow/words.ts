import { fact, type Wording } from "../../engine/characteristics/words/wording.ts";

export const flowWording = {
  amounts: { tallied: () => fact("the number of times that this ability has resolved this turn") },
} satisfies Partial<Wording>;
