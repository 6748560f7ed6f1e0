import { fact, type Wording } from "../../../engine/characteristics/words/wording.ts";

export const commanderWording = {
  qualities: { commander: () => ["is", "serving as a commander", "903.3"] },
  amounts: { commanderColors: () => fact("the number of colors in the commander's color identity", "903.4") },
} satisfies Partial<Wording>;
