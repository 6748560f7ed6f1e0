import type { Text } from "../../../oracle/index.ts";
import { amend, payment, rider, rule, t } from "../../../oracle/index.ts";

export const endingEffects: Text = [
  rule(
    rider,
    t`you may pay ${payment} to end this effect`,
    (cost) => (before) =>
      amend(before, "continuous", (found) => ({
        ...found,
        effects: [...found.effects, { kind: "endsOnPayment", cost }],
      })),
  ),
];
