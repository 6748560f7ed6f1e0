import { condition, defineKeyword, digits, rule, type Text, t } from "../../../oracle/index.ts";
import { asItEnters } from "../shared/entering-text.ts";
import "./ir.ts";

export const tribute: Text = [
  defineKeyword("tribute", "702.104a", t`tribute ${digits}`, (amount) => [asItEnters({ kind: "tribute", amount })]),
  rule(condition, t`tribute wasn't paid`, () => ({ kind: "not", of: { kind: "tributePaid" } })),
];
