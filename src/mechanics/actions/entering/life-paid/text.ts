import { type Effect, inOrder } from "../../../../ir/effect.ts";
import { SELF } from "../../../../ir/selector.ts";
import {
  amount,
  contains,
  linked,
  opt,
  outcome,
  pronoun,
  rule,
  specific,
  staticSentence,
  type Text,
  t,
} from "../../../../oracle/index.ts";
import { simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import { beforeItEnters } from "../../../continuous/becoming/text.ts";

const PAID = "life noted";

/** 607.2g: life that is paid as a permanent enters, and that another of its abilities counts. */
export const lifePaidAsItEntered: Text = [
  specific(
    rule(
      staticSentence,
      t`as ~ enters, pay any amount of life ${opt(t`. the amount you pay can't be more than ${amount}`)}`,
      (most) => {
        const effect: Effect = { kind: "payLife", amount: "any", ...(most === null ? {} : { most }) };
        return beforeItEnters(
          inOrder(
            { kind: "remember", name: PAID, effect },
            { kind: "noteNumber", amount: { kind: "recalled", name: PAID } },
          ),
        );
      },
    ),
  ),
  outcome("noteNumber", ({ amount: noted }) => (contains(noted, ({ name }) => name === PAID) ? { done: PAID } : {})),
  linked(PAID, SELF),
  // The pronoun refuses a card on which no such life is paid.
  rule(simpleAmount, t`the life paid as it|~ entered`, () => ({
    kind: "depending",
    condition: { kind: "exists", of: pronoun({ wants: "object", done: PAID }) },
    ifSo: { kind: "noted", take: "last" },
    otherwise: 0,
  })),
];
