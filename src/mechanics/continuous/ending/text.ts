import type { Step } from "../../../ir/terms.ts";
import type { Text } from "../../../oracle/index.ts";
import { amend, costPhrase, oneOf, payment, players, rider, rule, step, t, words } from "../../../oracle/index.ts";
import { trailed } from "../../flow/text/sentences.ts";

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
  rule(
    trailed,
    t`${trailed} unless ${players} ${costPhrase} before that ${oneOf(step, words<readonly Step[]>({ step: [] }))}`,
    (put, payer, cost, steps) =>
      amend(put, "delayed", (found) => {
        const { event } = found.ability;
        const isThatStep = event.kind === "stepBegins" && steps.every((each) => event.steps.includes(each));
        return isThatStep && payer.kind !== "choose" && payer.kind !== "each"
          ? { ...found, ability: { ...found.ability, stoppedBy: { payer, cost } } }
          : undefined;
      }),
  ),
];
