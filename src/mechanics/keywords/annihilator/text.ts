import type { Text } from "../../../oracle/index.ts";
import { amount, defineKeyword, digits, t, worded } from "../../../oracle/index.ts";

const FACTS = { rules: ["702.86a"], isTriggered: true } as const;

export const annihilator: Text = [
  defineKeyword(
    "annihilator",
    FACTS,
    t`annihilator ${digits}`,
    (n) => `Whenever ~ attacks, defending player sacrifices ${n} permanent${n === 1 ? "" : "s"}.`,
  ),
  defineKeyword(
    "annihilator",
    FACTS,
    t`annihilator x, where x is ${worded(amount)}`,
    ({ text }) => `Whenever ~ attacks, defending player sacrifices X permanents, where X is ${text}.`,
  ),
];
