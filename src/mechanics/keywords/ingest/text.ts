import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const ingest: Text = simpleKeyword(
  "ingest",
  { rules: ["702.115a"], isTriggered: true },
  "Whenever ~ deals combat damage to a player, that player exiles the top card of their library.",
);
