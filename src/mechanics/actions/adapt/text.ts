import { effect, numeral, objectVerb, rule, type Text, t } from "../../../oracle/index.ts";
import { permanentTakes } from "../keyword-action/text.ts";
import "./ir.ts";

export const adapt: Text = [
  rule(effect, t`adapt ${numeral}`, (amount) => ({ kind: "adapt", amount })),
  objectVerb("adapt", { event: permanentTakes("adapt") }),
];
