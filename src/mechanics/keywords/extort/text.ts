import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const extort: Text = simpleKeyword(
  "extort",
  { rules: ["702.101a"], isTriggered: true },
  "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain that much life.",
);
