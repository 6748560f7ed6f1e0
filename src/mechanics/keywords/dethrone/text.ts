import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const dethrone: Text = simpleKeyword(
  "dethrone",
  { rules: ["702.105a"], isTriggered: true },
  "Whenever ~ attacks the player with the most life or tied for most life, put a +1/+1 counter on ~.",
);
