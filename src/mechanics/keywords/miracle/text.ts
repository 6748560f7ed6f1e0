import { defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { own } from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import "./ir.ts";

export const miracle: Text = defineKeyword(
  "miracle",
  { rules: ["702.94a", "702.94b"], castsAfterEarlierEvent: true },
  t`miracle ${grantableCost}`,
  (cost) => [own({ kind: "miracle", cost })],
);
