import type { LossCause } from "../bots/scorecard.ts";

/** To follow "lost". */
export const LOSSES: Readonly<Record<LossCause, string>> = {
  life: "to damage or loss of life",
  "commander damage": "to commander damage",
  poison: "to poison",
  library: "to an empty library",
  effect: "to a card's effect",
};
