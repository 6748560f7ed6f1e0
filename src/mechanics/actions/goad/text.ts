import { type Effect, inOrder } from "../../../ir/effect.ts";
import {
  action,
  adjective,
  effect,
  objects,
  predicate,
  rule,
  said,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { actionOn } from "../keyword-action/text.ts";
import "./ir.ts";

export const goad: Text = [
  actionOn("goad", (of) => ({ kind: "goad", of })),
  rule(adjective, t`goaded`, () => ({ kind: "goaded" })),
  rule(predicate, t`is|are|'s [also] goaded`, () => (affected) => [{ kind: "goaded", affected }]),
  rule(action, t`is|are no longer goaded`, () => (of) => ({ kind: "endGoading", of })),
  rule(effect, t`${words({ tap: "tap", untap: "untap" })} and goad ${objects}`, (kind, what) =>
    inOrder(
      kind === "tap" ? { kind, what } : { kind, what },
      said<Effect>({ kind: "goad", of: what }, { done: "goaded" }),
    ),
  ),
];
