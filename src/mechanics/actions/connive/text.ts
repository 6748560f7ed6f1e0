import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { count, objectVerb, opt, outcome, phrase, type Text, t } from "../../../oracle/index.ts";
import { permanentTakes } from "../keyword-action/text.ts";
import "./ir.ts";

export const connive: Text = [
  objectVerb("connive", {
    instruction: phrase(
      t`${opt(count)}`,
      (size) =>
        (subject: Selector): Effect => ({ kind: "connive", subject, count: size ?? 1 }),
    ),
    event: permanentTakes("connive"),
  }),
  outcome("connive", () => ({ done: "discarded" })),
];
