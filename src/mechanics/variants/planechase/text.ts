import type { Effect } from "../../../ir/effect.ts";
import type { Text } from "../../../oracle/index.ts";
import { clause, contains, effect, rule, sentence, staticSentence, t } from "../../../oracle/index.ts";

const ARRANGE: Effect = { kind: "planar", action: "arrange" };

export const planechase: Text = [
  rule(effect, t`planeswalk(s)`, () => ({ kind: "planar", action: "planeswalk" })),
  rule(effect, t`roll(s) the planar die`, () => ({ kind: "planar", action: "roll" })),
  rule(effect, t`look at the top two cards of your planar deck`, () => ARRANGE),
  rule(effect, t`put one on the bottom of your planar deck and the other on top`, () => ARRANGE),
  rule(staticSentence, t`if you would planeswalk, instead ${sentence}`, (instead) =>
    contains(instead, ({ kind }) => kind !== "planar" && kind !== "sequence")
      ? undefined
      : [{ kind: "planarReplacement" }],
  ),
  rule(
    staticSentence,
    t`if you would roll one or more planar dice, instead roll that many planar dice plus one and ignore one`,
    () => [{ kind: "planarReplacement" }],
  ),
  rule(clause, t`chaos ensues`, () => ({ kind: "planar", action: "chaos" })),
];
