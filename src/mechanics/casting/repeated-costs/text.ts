import { paying, stepsOf } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { type ManaCost, manaCostText } from "../../../ir/mana-cost.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  factsOf,
  list,
  manaCost,
  perEach,
  phrase,
  rewrite,
  rule,
  said,
  specific,
  staticSentence,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { hasTarget } from "../../../oracle/tree.ts";
import { plain } from "../../flow/text/sentences.ts";
import { ADDITIONAL } from "../costs/text.ts";

const wordFor = (mana: ManaCost): string => `additional ${manaCostText(mana)}`;
const timesPaid = phrase(t`additional ${manaCost} you paid`, (mana) =>
  measured({ kind: "timesPaid", word: wordFor(mana) }, SELF),
);

/** Additional costs in mana that are paid any number of times, and what is done for each payment. */
export const repeatedCosts: Text = [
  specific(
    rule(
      staticSentence,
      t`as a additional cost to cast ~, you may pay ${list(manaCost, "and/or")} any number of times`,
      (costs) =>
        costs.map(
          (mana): Static => ({
            kind: "ownAdditionalCost",
            word: ADDITIONAL,
            optional: "repeatedly",
            options: [{ text: `pay ${manaCostText(mana)}`, cost: paying(mana), word: wordFor(mana) }],
          }),
        ),
    ),
  ),
  rule(perEach, t`${timesPaid}`, (size) => size),
  // 601.2c: there is one target for each payment.
  rule(plain, t`for each ${timesPaid}, ${plain}`, (size, does) => {
    const steps = stepsOf(does).map((step): Effect => {
      const widened = rewrite(step, (node) => {
        const { slot } = factsOf(node);
        return slot?.max === 1 ? said(node, { slot: { ...slot, min: size, max: size } }) : undefined;
      });
      return widened === step ? { kind: "repeat", times: size, effect: step } : widened;
    });
    return hasTarget(does) ? inOrder(...steps) : undefined;
  }),
];
