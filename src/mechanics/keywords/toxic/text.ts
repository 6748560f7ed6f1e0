import { withEffects } from "../../../ir/build.ts";
import { defineKeyword, digits, measure, rule, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

export const toxic: Text = [
  defineKeyword(
    "toxic",
    { rules: ["702.164a", "702.164c", "122.1f"], changesDamage: true },
    t`toxic ${digits}`,
    (amount) => [withEffects([{ kind: "toxic", amount }])],
  ),
  rule(measure, t`toxic value`, () => ({ kind: "toxicValue" })),
];
