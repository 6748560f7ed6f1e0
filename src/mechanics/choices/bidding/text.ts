import { YOU } from "../../../ir/selector.ts";
import { condition } from "../../../oracle/categories.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  didSo,
  digits,
  objects,
  oneOf,
  opt,
  outcome,
  players,
  rule,
  sentence,
  t,
  thatMuch,
  words,
} from "../../../oracle/index.ts";
import { simpleAmount } from "../../../oracle/nouns/amounts.ts";
import "./ir.ts";

const opening = oneOf<number | "any">(digits, words({ "any number": "any" }));
const RAISING = "in turn order, each player may top the high bid. the bidding ends if the high bid stands";
const procedure = oneOf(t(["you start the bidding with a bid of", `. ${RAISING}`], opening));

export const bidding: Text = [
  rule(sentence, t`each player may bid life ${opt(t`for control of ${objects}`)}. ${procedure}`, (prize, first) => ({
    kind: "auction",
    opening: first,
    ...(prize && { for: prize }),
  })),
  outcome("auction", () => ({ done: "bid", amount: "life" })),
  rule(players, t`the high bidder`, () => ({ kind: "highBidder", made: didSo("bid") })),
  rule(simpleAmount, t`the high bid`, () => thatMuch({ unit: "life" })),
  rule(sentence, t`${players} bid life. ${procedure}`, (among, first) =>
    among.kind === "union" && among.of[0]?.kind === "you" ? { kind: "auction", opening: first, among } : undefined,
  ),
  rule(condition, t`you win the bidding`, () => ({
    kind: "fits",
    subject: YOU,
    filter: { kind: "is", of: { kind: "highBidder", made: didSo("bid") } },
  })),
];
