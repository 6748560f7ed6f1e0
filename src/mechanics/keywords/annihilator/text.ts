import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";

export const annihilator: Text = defineKeyword(
  "annihilator",
  { rules: ["702.86a"], isTriggered: true },
  t`annihilator ${digits}`,
  (n) => `Whenever ~ attacks, defending player sacrifices ${n} permanent${n === 1 ? "" : "s"}.`,
);
