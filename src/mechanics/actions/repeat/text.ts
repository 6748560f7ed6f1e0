import { count, rule, sentences, type Text, t } from "../../../oracle/index.ts";

export const repeatedProcess: Text = [
  rule(sentences, t`repeat the following process ${count} times. ${sentences}`, (times, effect) => ({
    kind: "repeat",
    times,
    effect,
  })),
];
