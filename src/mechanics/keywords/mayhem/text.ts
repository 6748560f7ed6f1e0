import type { Condition } from "../../../ir/condition.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { happened, IS_YOU, wayToCast } from "../../casting/costs/ir.ts";

const DISCARDED_THIS_TURN: Condition = happened({ kind: "moves", object: IS_SELF, verb: "discard", player: IS_YOU });

export const mayhem: Text = defineKeyword(
  "mayhem",
  { rules: ["702.187b", "702.187a"], variants: [{ written: /^mayhem\.?$/i, rules: ["702.187a", "702.187c"] }] },
  t`mayhem ${keywordCost}`,
  (cost) => [wayToCast({ word: "mayhem", cost }, "graveyard", DISCARDED_THIS_TURN)],
);
