import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { ofItself } from "../../continuous/types/text.ts";

export const changeling: Text = simpleKeyword(
  "changeling",
  {
    rules: ["702.73a"],
    defines: { what: "every creature type", seenBy: ["subtype", "chosen"] },
    isSearchedByName: true,
  },
  [ofItself({ kind: "everySubtype", of: "Creature" })],
);
