import { ofType } from "../../../ir/build.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { chosen, discarding, ownCardIn, wayToCast } from "../../casting/costs/ir.ts";

export const retrace: Text = simpleKeyword(
  "retrace",
  { rules: ["702.81a"], isVerbForCasting: true, castsFromGraveyard: true },
  [wayToCast({ word: "retrace", additional: discarding(chosen(1, ownCardIn("hand"), ofType("Land"))) }, "graveyard")],
);
