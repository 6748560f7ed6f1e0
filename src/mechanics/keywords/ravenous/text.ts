import { expansion, simpleKeyword, type Text } from "../../../oracle/index.ts";

export const ravenous: Text = simpleKeyword("ravenous", "702.156a", [
  expansion("~ enters with X +1/+1 counters on it."),
  expansion("When ~ enters, if X is 5 or greater, draw a card."),
]);
