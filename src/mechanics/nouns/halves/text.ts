/** Fractions whose rounding is given by a later sentence: "Round up each time" (107.1a). */

import type { Amount, AmountNode } from "../../../ir/amount.ts";
import { chooseExactly } from "../../../ir/build.ts";
import { oneOf, phrase } from "../../../oracle/combinators.ts";
import {
  amount,
  count,
  each,
  effect,
  factsOf,
  isKind,
  plural,
  rider,
  rule,
  type Text,
  t,
  thatMuch,
  whose,
  words,
  X,
} from "../../../oracle/index.ts";
import { countOf, measured, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import type { Category } from "../../../oracle/rule.ts";
import { ordinal } from "../../../oracle/terminals.ts";
import { rewriteSome } from "../../../oracle/tree.ts";

/** What the whole is divided by. */
export const fraction: Category<number> = oneOf(
  words({ "half [of]": 2 }),
  phrase(t`a ${ordinal} of`, (by) => (by > 2 ? by : undefined)),
);

const ROUNDING = "rounding";

/** It holds a pronoun that nothing can answer, so that the card is refused unless a sentence says how to round. */
export function unrounded(of: Amount, by: number): Amount {
  return { kind: "product", of: [{ kind: "quotient", of, by, round: "down" }, thatMuch({ unit: ROUNDING })] };
}

function awaitsRounding(part: Amount | undefined): boolean {
  const wanted = typeof part === "object" ? factsOf(part).pronoun : undefined;
  return wanted?.wants === "amount" && wanted.unit === ROUNDING;
}

export const halves: Text = [
  rule(amount, t`half [of] ${simpleAmount}`, (whole) => unrounded(whole, 2)),
  rule(count, t`half x`, () => unrounded(X, 2)),
  rule(
    rider,
    t`round ${words({ up: "up", down: "down" })} each time`,
    (round) => (before) =>
      rewriteSome(before, (node) => {
        const [fraction, pending] = isKind<AmountNode<"product">>(node, "product") ? node.of : [];
        return typeof fraction === "object" && awaitsRounding(pending) ? { ...fraction, round } : undefined;
      }),
  ),
  // Every format's starting life total is even.
  rule(amount, t`half ${whose} starting life total`, (who) => ({
    kind: "quotient",
    of: measured({ kind: "startingLife" }, who),
    by: 2,
    round: "down",
  })),
  rule(effect, t`sacrifice(s) ${fraction} the ${plural} of their choice`, (by, filter) => {
    const size = unrounded(countOf(each(filter)), by);
    return { kind: "sacrifice", objects: chooseExactly(size, filter) };
  }),
];
