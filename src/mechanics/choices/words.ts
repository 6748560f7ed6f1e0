import { fact, type Wording } from "../../engine/characteristics/words/wording.ts";

export const choiceWording = {
  qualities: { chosen: (_ctx, { slot }) => ["is", `of the chosen ${slot}`] },
  amounts: { chosenNumber: () => fact("the chosen number") },
} satisfies Partial<Wording>;
