import { inOrder } from "../../../ir/effect.ts";
import { YOU } from "../../../ir/selector.ts";
import { defineKeyword, objectVerb, plural, rule, statics, type Text, t } from "../../../oracle/index.ts";
import { own } from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { becomes, EXILE_SELF } from "../../casting/set-aside/text.ts";

export const plot: Text = [
  defineKeyword(
    "plot",
    {
      rules: ["702.170a", "702.170b", "702.170d"],
      waitsForCastingTime: true,
      castsAfterEarlierEvent: true,
      exilesForLaterTurn: true,
      isVerbForActivating: true,
    },
    t`plot ${grantableCost}`,
    (cost) => [own({ kind: "specialAction", word: "plot", cost, effect: inOrder(EXILE_SELF, becomes("plotted")) })],
  ),
  objectVerb("become plotted", {
    instruction: (cards) => becomes("plotted", cards),
    event: (object) => ({ kind: "setsAside", as: "plotted", object }),
  }),
  rule(statics, t`you may plot ${plural} from the top of your library`, (filter) => [
    { kind: "mayPlot", cards: { kind: "among", of: { kind: "topOfLibrary", player: YOU, count: 1 }, filter } },
  ]),
];
