import { paying } from "../../../ir/build.ts";
import { abilityRider, body, line, manaCost, payment, rule, type Text, t, worded } from "../../../oracle/index.ts";
/** One cost or another, with the same instructions. */
export const eitherCost: Text = [
  rule(
    line,
    t`pay ${worded(payment)} or ${worded(manaCost)}: ${worded(body)}. ${abilityRider}`,
    (first, second, does, change) => {
      const costs = [
        { text: `Pay ${first.text}`, cost: first.value },
        { text: second.text, cost: paying(second.value) },
      ];
      const all = costs.map(({ text, cost }) =>
        change({ kind: "activated", text: `${text}: ${does.text}.`, cost, body: does.value }),
      );
      return all.every((each) => each !== undefined) ? all : undefined;
    },
  ),
];
