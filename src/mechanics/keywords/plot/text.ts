import { inOrder } from "../../../ir/effect.ts";
import { defineKeyword, keywordCost, objectVerb, type Text, t } from "../../../oracle/index.ts";
import { own } from "../../casting/costs/ir.ts";
import { becomes, EXILE_SELF } from "../../casting/set-aside/text.ts";

export const plot: Text = [
  defineKeyword(
    "plot",
    {
      rules: ["702.170a", "702.170b", "702.170d"],
      castsAfterEarlierEvent: true,
      exilesForLaterTurn: true,
      isVerbForActivating: true,
    },
    t`plot ${keywordCost}`,
    (cost) => [own({ kind: "specialAction", word: "plot", cost, effect: inOrder(EXILE_SELF, becomes("plotted")) })],
  ),
  objectVerb("become plotted", {
    instruction: (cards) => becomes("plotted", cards),
    event: (object) => ({ kind: "setsAside", as: "plotted", object }),
  }),
];
