import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { chosen, discarding, ownCardIn } from "../../casting/costs/ir.ts";
import { onceMore } from "../shared/graveyard-casting-text.ts";

export const jumpStart: Text = simpleKeyword(
  "jump-start",
  { rules: ["702.133a"], isVerbForCasting: true, castsFromGraveyard: true },
  onceMore({ word: "jump-start", additional: discarding(chosen(1, ownCardIn("hand"))) }),
);
