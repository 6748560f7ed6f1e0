import { defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { copyingCost } from "../shared/additional-costs-text.ts";

export const replicate: Text = defineKeyword(
  "replicate",
  { rules: ["702.56a"], isOptionalCost: true },
  t`replicate ${grantableCost}`,
  (cost) => copyingCost("replicate", cost, "repeatedly"),
);
