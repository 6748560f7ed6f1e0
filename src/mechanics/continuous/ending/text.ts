import { IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Step } from "../../../ir/terms.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  abilityRider,
  amend,
  costPhrase,
  oneOf,
  payment,
  players,
  rider,
  rule,
  step,
  t,
  words,
} from "../../../oracle/index.ts";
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
  rule(abilityRider, t`if ~ leaves the battlefield, this effect continues until end of turn`, () => (found) => {
    if (found.kind !== "static" || found.condition || found.effects.some(({ kind }) => kind !== "modify"))
      return undefined;
    const event: Pattern = { kind: "moves", object: IS_SELF, from: ["battlefield"] };
    return { ...found, effects: [...found.effects, { kind: "replace", event, with: { kind: "effectContinues" } }] };
  }),
];
