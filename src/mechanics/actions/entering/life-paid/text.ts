import { amend, amount, rider, rule, type Text, t } from "../../../../oracle/index.ts";
/** A limit on the life that is paid as a permanent enters. */
export const lifePaidAsItEntered: Text = [
  rule(
    rider,
    t`the amount you pay can't be more than ${amount}`,
    (most) => (before) =>
      amend(before, "payLife", (found) => (found.amount === "any" ? { ...found, most } : undefined)),
  ),
];
