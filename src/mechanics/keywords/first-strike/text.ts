import { counterKind, rule, simpleKeyword, type Text, t } from "../../../oracle/index.ts";

export const firstStrike: Text = [
  simpleKeyword("first strike", {
    rules: ["702.7a", "702.7b", "510.4"],
    bearer: "(first striker|first-striker)",
  }),
  // 122.1b. The name of any other counter is one word.
  rule(counterKind, t`first strike`, () => "first strike"),
];
