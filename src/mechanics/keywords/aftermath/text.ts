import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";

export const aftermath: Text = [
  // That the half can't be cast from elsewhere is settled where a card's faces are offered.
  simpleKeyword("aftermath", "702.127a", [wayToCast({ word: "aftermath", exile: "always" }, "graveyard")]),
];
