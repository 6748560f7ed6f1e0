import { atLeast, YOU_CONTROL } from "../../../../ir/build.ts";
import type { Condition } from "../../../../ir/condition.ts";
import { allOf } from "../../../../ir/filter.ts";
import {
  amount,
  condition,
  contains,
  each,
  factsOf,
  measure,
  phrase,
  pronoun,
  rewrite,
  rule,
  said,
  singular,
  specific,
  type Text,
  t,
} from "../../../../oracle/index.ts";
import { measured, simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import { some, thereAre } from "../../../../oracle/nouns/conditions.ts";
import { plain } from "../../../flow/text/sentences.ts";
import { whereXIs } from "../../../flow/text/variables.ts";
import { ADDITIONAL } from "../../costs/text.ts";
import { wasPaid } from "../ir.ts";

/** What was so as the spell was cast, which is worked out then and kept. */

const asCast = (condition: Condition): Condition =>
  atLeast(1, { kind: "asCast", of: { kind: "depending", condition, ifSo: 1, otherwise: 0 } });

const controlled = phrase(t`${some}`, ({ size, filter }) => asCast(thereAre(size, each(allOf(filter, YOU_CONTROL)))));

/** "A Dragon card", where it only repeats the card's own additional cost. */
const repeated = phrase(t`a ${singular}`, (filter) => filter && wasPaid(ADDITIONAL));

export const asItWasCast: Text = [
  rule(condition, t`you controlled ${controlled} as you cast ~`, (test) => test),
  rule(condition, t`you revealed ${repeated} or controlled ${controlled} as you cast ~`, (revealed, test) => ({
    kind: "or",
    of: [revealed, test],
  })),
  rule(simpleAmount, t`${simpleAmount} as you cast ~`, (of) =>
    contains(of, (node) => factsOf(node).pronoun !== undefined || factsOf(node).slot !== undefined)
      ? undefined
      : { kind: "asCast", of },
  ),
  rule(condition, t`you revealed ${repeated} or chose ${repeated} as you cast ~`, (revealed, _chosen) => revealed),
  specific(
    rule(simpleAmount, t`the ${measure} of that card or creature`, (what) =>
      measured(what, { kind: "union", of: ["revealed", "chosen"].map((done) => pronoun({ wants: "object", done })) }),
    ),
  ),
  // 601.2c: it only says how many other targets there may be, so the target in it is chosen first.
  rule(plain, t`${plain}, where x is ${amount} as you cast ~`, (does, x) => {
    const early = rewrite(x, (node) => (factsOf(node).slot ? said(node, { at: -1 }) : undefined));
    const isOnlyForTargets = !contains(does, (node) => (factsOf(node).slot ? "skip" : node.kind === "x"));
    return early !== x && isOnlyForTargets ? whereXIs(does, early) : undefined;
  }),
];
