import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { type EventOf, objectVerb, phrase, singular, type Text, t, words } from "../../../oracle/index.ts";
import { permanentTakes } from "../keyword-action/text.ts";
import "./ir.ts";

export const exploring: Text = [
  objectVerb("explore", {
    instruction: words({ "[again]": (subject: Selector): Effect => ({ kind: "explore", subject }) }),
    event: permanentTakes("explore"),
  }),
  objectVerb("explore a", {
    event: phrase(
      t`${singular}`,
      (card): EventOf =>
        (object) => ({ kind: "takesAction", action: "explore", object, card }),
    ),
  }),
];
