import { fact, type Wording } from "../../../engine/characteristics/words/wording.ts";

export const additionalCostWording = {
  amounts: { timesInstancePaid: () => fact("the number of times that its cost was paid") },
} satisfies Partial<Wording>;
