import { defineKeyword, digits, expansion, type Text, t } from "../../../oracle/index.ts";
import { entersWith } from "../shared/entering-text.ts";

export const graft: Text = defineKeyword("graft", "702.58a", t`graft ${digits}`, (amount) => [
  entersWith(amount),
  expansion(
    "Whenever another creature enters, if ~ has a +1/+1 counter on it, you may move a +1/+1 counter from ~ onto that creature.",
  ),
]);
