import { triggered } from "../../../ir/build.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import { defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { atNext, wayToCast } from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { HASTE, hasIfPaid } from "../shared/alternative-costs-text.ts";

export const blitz: Text = defineKeyword(
  "blitz",
  { rules: ["702.152a"], isVerbForCasting: true, participle: "blitzed" },
  t`blitz ${grantableCost}`,
  (cost) => [
    wayToCast({
      word: "blitz",
      cost,
      onResolution: atNext("end", { kind: "sacrifice", objects: SELF }, "blitz", "702.152a"),
    }),
    hasIfPaid(
      "blitz",
      HASTE,
      triggered(
        { kind: "moves", object: IS_SELF, from: ["battlefield"], to: ["graveyard"] },
        { kind: "draw", count: 1 },
        { rule: "702.152a" },
      ),
    ),
  ],
);
