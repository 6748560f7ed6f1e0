import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const flanking: Text = simpleKeyword(
  "flanking",
  { rules: ["702.25a"], isTriggered: true },
  "Whenever ~ becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn.",
);
