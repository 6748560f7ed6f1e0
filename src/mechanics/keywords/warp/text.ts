import { happenedThisTurn } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { condition, defineKeyword, rule, type Text, t } from "../../../oracle/index.ts";
import { atNext, wayToCast } from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { becomes, EXILE_SELF } from "../../casting/set-aside/text.ts";
import { paid } from "../../casting/spells/ir.ts";

export const warp: Text = [
  defineKeyword(
    "warp",
    { rules: ["702.185a"], exilesForLaterTurn: true, isVerbForCasting: true },
    t`warp ${grantableCost}`,
    (cost) => [
      wayToCast(
        { word: "warp", cost, onResolution: atNext("end", inOrder(EXILE_SELF, becomes("warped")), "warp", "702.185a") },
        "hand",
      ),
    ],
  ),
  rule(condition, t`a spell was warped this turn`, () =>
    happenedThisTurn({ kind: "casts", player: { kind: "player" }, spell: paid("warp") }),
  ),
];
