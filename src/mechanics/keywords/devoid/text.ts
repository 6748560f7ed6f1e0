import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { ofItself } from "../../continuous/types/text.ts";

export const devoid: Text = simpleKeyword(
  "devoid",
  {
    rules: ["702.114a"],
    defines: { what: "colorless", seenBy: ["color", "colorless", "colors"], isMinor: true },
    isSearchedByName: true,
  },
  [ofItself({ kind: "setColors", colors: [] })],
);
