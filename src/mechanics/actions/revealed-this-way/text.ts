import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import {
  ability,
  effect,
  event,
  instructions,
  located,
  phrase,
  pronoun,
  rewrite,
  rule,
  singular,
  type Text,
  t,
  worded,
} from "../../../oracle/index.ts";
import { placed } from "../../../oracle/said.ts";
import { onlyOnceEachTurn } from "../../flow/text/repetition.ts";
import { when } from "../../flow/text/sentences.ts";

const revealed = located(
  phrase(
    t`a ${singular} this way`,
    (filter): Condition => ({
      kind: "exists",
      of: { kind: "among", of: pronoun({ wants: "object", done: "revealed" }), filter },
    }),
  ),
  (test, span) => placed(test, "condition", span),
);

/** 603.12: a trigger on what the ability before it has revealed. */
export const revealedThisWay: Text = [
  rule(
    ability,
    t`whenever ${event}, you may ${effect}. do this only once each turn. whenever you reveal ${revealed}, ${worded(instructions)}`,
    (event, reveal, test, { value: body, text }) => {
      if (reveal.kind !== "reveal") return undefined;
      const effect: Effect = { kind: "may", effect: reveal };
      const once = onlyOnceEachTurn({ kind: "triggered", text: "", event, body: { targets: [], effect } });
      return rewrite(once, (node) =>
        Object.is(node, reveal) ? inOrder(reveal, when(test, { kind: "reflexive", body, text })) : undefined,
      );
    },
  ),
];
