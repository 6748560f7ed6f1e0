import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { chosen, OWN_CREATURE, sacrificing } from "../../casting/costs/ir.ts";
import { copyingCost } from "../shared/additional-costs-text.ts";

export const casualty: Text = defineKeyword(
  "casualty",
  { rules: ["702.153a"], isOptionalCost: true },
  t`casualty ${digits}`,
  (amount) =>
    copyingCost(
      "casualty",
      sacrificing(chosen(1, OWN_CREATURE, measures({ kind: "power" }, { comparison: ">=", amount }))),
    ),
);
