import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const station: Text = simpleKeyword(
  "station",
  { rules: ["702.184a"], isVerbForActivating: true, involvesAnother: true },
  "Tap another untapped creature you control: Put X charge counters on ~, where X is the tapped creature's power. Activate only as a sorcery.",
);
