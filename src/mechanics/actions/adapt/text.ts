import { THIS_TURN } from "../../../ir/duration.ts";
import { clause, continuous, effect, numeral, objects, objectVerb, rule, type Text, t } from "../../../oracle/index.ts";
import { permanentTakes } from "../keyword-action/text.ts";
import "./ir.ts";

export const adapt: Text = [
  rule(effect, t`adapt ${numeral}`, (amount) => ({ kind: "adapt", amount })),
  objectVerb("adapt", { event: permanentTakes("adapt") }),
  rule(
    clause,
    t`the next time ${objects} adapts this turn, it adapts as though it had no +1/+1 counters on it`,
    (affected) => continuous([{ kind: "adaptsAnyway", affected }], THIS_TURN),
  ),
];
