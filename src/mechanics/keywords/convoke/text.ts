import { not, postModifier, rule, simpleKeyword, type Text, t } from "../../../oracle/index.ts";
import { onStack, untapped } from "../shared/helping-to-pay-text.ts";
import "./ir.ts";

export const convoke: Text = [
  simpleKeyword(
    "convoke",
    { rules: ["702.51a", "702.51b"], changesPayment: true },
    onStack({ kind: "helpsPay", helpers: untapped("Creature"), by: "tapping", colored: true }),
  ),
  rule(postModifier, t`that convoked it|~`, () => ({ kind: "helpedPay" })),
  rule(postModifier, t`except those that share a creature type with a creature that convoked ~`, () =>
    not({ kind: "shares", trait: "creature type", with: { kind: "convokers" } }),
  ),
];
