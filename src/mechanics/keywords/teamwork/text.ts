import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";
import { doing, mayPayMore } from "../../casting/costs/ir.ts";

export const teamwork: Text = defineKeyword(
  "teamwork",
  { rules: ["702.194a"], isOptionalCost: true },
  t`teamwork ${digits}`,
  (least) => [mayPayMore("teamwork", doing({ kind: "payWithTotal", as: "teamwork", least }))],
);
