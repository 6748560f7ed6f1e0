/** The excess of the damage that an earlier instruction dealt (120.10). */

import type { Amount } from "../../../../ir/amount.ts";
import { when } from "../../../../ir/build.ts";
import type { Effect } from "../../../../ir/effect.ts";
import { inOrder } from "../../../../ir/effect.ts";
import type { Filter } from "../../../../ir/filter.ts";
import {
  anObject,
  body,
  factsOf,
  oneOf,
  opt,
  phrase,
  rewrite,
  rule,
  sentence,
  sentences,
  type Text,
  t,
  thatMuch,
  worded,
} from "../../../../oracle/index.ts";
import { simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import { passage } from "../../../flow/text/sentences.ts";
import { withDefinitions } from "../../../flow/text/variables.ts";

export const EXCESS_UNIT = "excess damage";

const excess = (to: Filter | null): Amount => ({ kind: "excessDealt", ...(to ? { to } : {}) });
const toWhat = opt(t`to ${anObject}`);

const wasDealt = oneOf(
  phrase(t`it|he|she|~ deals excess damage ${toWhat} this way`, excess),
  phrase(t`excess damage was|is dealt ${toWhat} this way`, excess),
  phrase(t`${anObject} was|is dealt excess damage this way`, excess),
);

/** Under this "if", "that many" is the excess and not all the damage. */
function ifAny(amount: Amount, effect: Effect): Effect {
  const ifSo = rewrite(withDefinitions(effect), (node) => {
    const wanted = factsOf(node).pronoun;
    const isExcess = wanted?.wants === "amount" && !wanted.done && (wanted.unit ?? EXCESS_UNIT) === EXCESS_UNIT;
    return isExcess ? amount : undefined;
  });
  return when({ kind: "compare", left: amount, comparison: ">", right: 0 }, ifSo);
}

export const excessDamage: Text = [
  rule(simpleAmount, t`the [amount of] excess damage dealt ${toWhat} this way`, excess),
  rule(simpleAmount, t`(that excess damage|the excess|that amount of excess damage)`, () =>
    thatMuch({ unit: EXCESS_UNIT }),
  ),
  rule(sentence, t`if ${wasDealt}, ${sentence}`, ifAny),
  // 603.12
  rule(sentences, t`${passage}. when ${wasDealt}, ${worded(body)}`, (before, amount, { value, text }) =>
    inOrder(...before, ifAny(amount, { kind: "reflexive", body: value, text })),
  ),
];
