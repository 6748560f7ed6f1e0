import type { Text } from "../../../oracle/index.ts";
import { clause, effect, rule, t } from "../../../oracle/index.ts";

export const planechase: Text = [
  rule(effect, t`planeswalk(s)`, () => ({ kind: "planar", action: "planeswalk" })),
  rule(effect, t`roll(s) the planar die`, () => ({ kind: "planar", action: "roll" })),
  rule(clause, t`chaos ensues`, () => ({ kind: "planar", action: "chaos" })),
];
