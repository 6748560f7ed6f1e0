import type { Amount } from "../../../ir/amount.ts";
import { withEffects } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import { YOU } from "../../../ir/selector.ts";
import type { Replacement } from "../../../ir/static.ts";
import { defineKeyword, numeral, standsFor, type Text, t } from "../../../oracle/index.ts";
import { entersWith } from "../shared/entering-text.ts";

export const bloodthirst: Text = defineKeyword(
  "bloodthirst",
  {
    rules: ["702.54a"],
    variants: [
      {
        when: standsFor(({ kind, amount }) => kind === "entersWithCounters" && typeof amount !== "number"),
        rules: ["702.54b"],
      },
    ],
  },
  t`bloodthirst ${numeral}`,
  (size) => {
    const event = { kind: "damage", to: { kind: "opponent", of: YOU } } as const;
    const dealt: Amount = { kind: "occurred", event, when: "this turn", take: "amount" };
    if (typeof size !== "number") return [entersWith(dealt)];
    const change: Replacement = { kind: "entersWithCounters", counter: "+1/+1", amount: size };
    const test: Condition = { kind: "compare", left: dealt, comparison: ">", right: 0 };
    return [
      withEffects([{ kind: "replace", event: { kind: "enters", object: IS_SELF }, with: change, condition: test }]),
    ];
  },
);
