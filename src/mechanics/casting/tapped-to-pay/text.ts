import { its, postModifier, rule, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";
/** What was tapped as a cost. */
export const tappedToPay: Text = [
  rule(postModifier, t`tapped this turn to pay for ${its} abilities`, (source) => ({ kind: "tappedToPay", source })),
];
