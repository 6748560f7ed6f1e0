import { counterKind, rule, simpleKeyword, type Text, t } from "../../../oracle/index.ts";

export const doubleStrike: Text = [
  simpleKeyword("double strike", {
    rules: ["702.4a", "702.4b", "510.4"],
    bearer: "(double striker|double-striker)",
  }),
  // 122.1b. The name of any other counter is one word.
  rule(counterKind, t`double strike`, () => "double strike"),
];
