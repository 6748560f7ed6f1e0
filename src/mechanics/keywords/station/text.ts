import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const station: Text = simpleKeyword(
  "station",
  "702.184a",
  "Tap another untapped creature you control: Put X charge counters on ~, where X is the tapped creature's power. Activate only as a sorcery.",
);
