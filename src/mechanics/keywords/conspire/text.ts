import { asCost } from "../../../ir/build.ts";
import { SELF } from "../../../ir/selector.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { chosen, OWN_CREATURE, UNTAPPED } from "../../casting/costs/ir.ts";
import { copyingCost } from "../shared/additional-costs-text.ts";

export const conspire: Text = simpleKeyword(
  "conspire",
  { rules: ["702.78a"], isOptionalCost: true },
  copyingCost(
    "conspire",
    asCost({ kind: "tap", what: chosen(2, OWN_CREATURE, UNTAPPED, { kind: "shares", trait: "color", with: SELF }) }),
  ),
);
