import { postModifier, rule, simpleKeyword, specific, type Text, t } from "../../../oracle/index.ts";
import { trait } from "../../nouns/traits/text.ts";
import { onStack, untapped } from "../shared/helping-to-pay-text.ts";
import "./ir.ts";

export const convoke: Text = [
  simpleKeyword(
    "convoke",
    { rules: ["702.51a", "702.51b"], changesPayment: true },
    onStack({ kind: "helpsPay", helpers: untapped("Creature"), by: "tapping", colored: true }),
  ),
  rule(postModifier, t`that convoked it|him|her|~`, () => ({ kind: "helpedPay" })),
  // A creature that convoked it counts though it has since left the battlefield.
  specific(
    rule(postModifier, t`that share(s) a ${trait} with a creature that convoked ~`, (trait) => ({
      kind: "shares",
      trait,
      with: { kind: "convokers" },
    })),
  ),
];
