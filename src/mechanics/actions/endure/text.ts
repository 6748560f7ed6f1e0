import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { numeral, objectVerb, phrase, type Text, t } from "../../../oracle/index.ts";
import { permanentTakes } from "../keyword-action/text.ts";
import "./ir.ts";

export const endure: Text = [
  objectVerb("endure", {
    instruction: phrase(
      t`${numeral}`,
      (amount) =>
        (permanents: Selector): Effect => ({ kind: "endure", permanents, amount }),
    ),
    event: permanentTakes("endure"),
  }),
];
