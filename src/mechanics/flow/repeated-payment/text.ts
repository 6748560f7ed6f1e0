import type { Text } from "../../../oracle/index.ts";
import {
  clause,
  condition,
  costPhrase,
  didSo,
  number,
  oneOf,
  outcome,
  phrase,
  rule,
  t,
  words,
} from "../../../oracle/index.ts";
import "./ir.ts";

const howOften = oneOf<{ most?: number }>(
  words({ "any number of times": {} }),
  phrase(t`up to ${number} times`, (most) => ({ most })),
);

export const repeatedPayment: Text = [
  rule(clause, t`you may ${costPhrase} ${howOften}`, (cost, limit) =>
    cost.every(({ kind }) => kind === "mana") ? { kind: "payRepeatedly", cost, ...limit } : undefined,
  ),
  outcome("payRepeatedly", () => ({ done: "paid repeatedly", amount: "times" })),
  rule(condition, t`you pay this cost one or more times`, () => didSo("paid repeatedly")),
];
