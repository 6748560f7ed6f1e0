import { asCost, when } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { ANNOUNCED, chosen, generic, OWN_CREATURE, UNTAPPED, wayToCast } from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";

export const harmonize: Text = defineKeyword(
  "harmonize",
  { rules: ["702.180a", "702.180b"], isVerbForCasting: true },
  t`harmonize ${grantableCost}`,
  (cost) => [
    wayToCast(
      {
        word: "harmonize",
        announces: { ...chosen(1, OWN_CREATURE, UNTAPPED), min: 0 },
        cost,
        additional: asCost(when({ kind: "exists", of: ANNOUNCED }, { kind: "tap", what: ANNOUNCED }, inOrder())),
        discount: { change: "less", mana: generic(1), times: measured({ kind: "power" }, ANNOUNCED) },
        exile: "always",
      },
      "graveyard",
    ),
  ],
);
