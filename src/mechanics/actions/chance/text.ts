/** Coins (705) and dice (706). */

import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Comparison } from "../../../ir/terms.ts";
import {
  amount,
  bound,
  condition,
  count,
  didSo,
  digits,
  type EventOf,
  effect,
  eventKind,
  flag,
  instructions,
  joins,
  located,
  many,
  NOTICE_ONLY,
  oneOf,
  opt,
  outcome,
  perEach,
  phrase,
  playerVerb,
  rule,
  said,
  sentences,
  staticSentence,
  type Text,
  t,
  thatMuch,
  token,
  words,
} from "../../../oracle/index.ts";
import { simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { placed } from "../../../oracle/said.ts";
import { label } from "../../flow/text/labels.ts";
import { withDefinitions } from "../../flow/text/variables.ts";
import type { FlipResult } from "./ir.ts";

const flips = (result: FlipResult): Amount => ({ kind: "flips", made: didSo("flipped"), result });
const compare = (left: Amount, comparison: Comparison, right: Amount): Condition => ({
  kind: "compare",
  left,
  comparison,
  right,
});
const cameOut = (which: FlipResult, times = 1): Condition =>
  said(compare(flips(which), ">=", times), { exclusive: true });
const called = words({ "win|wins|won": "win", "lose|loses|lost": "lose" });
const side = words({ heads: "heads", tails: "tails" });

const result = (): Amount => thatMuch({ done: "rolled" });
const sides = oneOf<number>(
  phrase(t`d ${digits}`, (faces) => (faces > 0 ? faces : undefined)),
  words({ "four-sided die|dice": 4, "six-sided die|dice": 6, "eight-sided die|dice": 8, "ten-sided die|dice": 10 }),
  words({ "twelve-sided die|dice": 12, "twenty-sided die|dice": 20 }),
);

const range = located(
  oneOf<Condition>(
    phrase(t`${digits}`, (only) => compare(result(), "=", only)),
    phrase(t`${digits} +`, (least) => compare(result(), ">=", least)),
    phrase(t`${digits} or less`, (most) => compare(result(), "<=", most)),
    phrase(t`${digits} —|- ${digits}`, (least, most) => ({
      kind: "and",
      of: [compare(result(), ">=", least), compare(result(), "<=", most)],
    })),
  ),
  (test, span) => placed(said(test, { exclusive: true }), "condition", span),
);
/** The bar is the one character that a template can't hold. */
const bar = token("bar", ({ word }) => (word === "|" ? true : undefined));
const row = phrase(
  t`¶ ${range} ${bar} ${opt(label)} ${sentences}`,
  (test, _bar, _label, ifSo): Effect => ({ kind: "if", condition: test, ifSo }),
);

/** What follows "roll" in an event. */
const rolled = oneOf<EventOf>(
  words<EventOf>({
    "a die": (player) => ({ kind: "rollsDie", player }),
    "one or more dice": (player) => ({ kind: "oneOrMore", of: { kind: "rollsDie", player } }),
  }),
  phrase(
    t`a ${flag("natural")} ${bound}`,
    (natural, { comparison, amount: size }): EventOf =>
      (player) =>
        typeof size === "number"
          ? { kind: "rollsDie", player, result: { comparison, amount: size, ...(natural ? { natural } : {}) } }
          : undefined,
  ),
);

export const chance: Text = [
  rule(effect, t`flip(s) ${count} coin(s)`, (size) => ({ kind: "flipCoins", amount: size })),
  rule(effect, t`flip a coin until you lose a flip`, () => ({ kind: "flipCoins", amount: "until one is lost" })),
  outcome("flipCoins", () => ({ done: "flipped" })),
  rule(condition, t`you|they ${called} the flip`, (which) => cameOut(which)),
  rule(condition, t`(the coin|it) comes up ${side}`, (which) => cameOut(which)),
  rule(condition, t`both coins come up ${side}`, (which) => cameOut(which, 2)),
  rule(perEach, t`flip(s) you ${called}`, flips),
  rule(perEach, t`coin(s) that came|comes|come up ${side}`, flips),
  (["win", "lose"] as const).map((which) =>
    playerVerb(`${which} a coin flip`, { event: (player) => ({ kind: "flipsCoin", player, result: which }) }),
  ),
  eventKind("flipsCoin", NOTICE_ONLY, ({ player }) => ({ player })),
  rule(staticSentence, t`if you would flip a coin, instead flip two coins and ignore one`, () => [
    { kind: "secondChance", of: "coins" },
  ]),

  rule(effect, t`roll(s) ${count} ${sides}`, (size, faces) => ({ kind: "rollDice", sides: faces, amount: size })),
  rule(effect, t`roll(s) a ${sides} and add ${amount}`, (faces, plus) => ({
    kind: "rollDice",
    sides: faces,
    amount: 1,
    plus,
  })),
  rule(
    effect,
    t`roll(s) two ${sides} and ${words({ "choose one result": "chosen", "ignore the lower roll": "highest" })}`,
    (faces, keep) => ({ kind: "rollDice", sides: faces, amount: 2, keep }),
  ),
  outcome("rollDice", () => ({ done: "rolled", amount: "result" })),
  rule(simpleAmount, t`(the result|that result|the total of those results)`, () => thatMuch({ unit: "result" })),
  rule(simpleAmount, t`the other result`, () => ({ kind: "otherResult", made: didSo("rolled") })),
  rule(condition, t`(the roll was|you rolled|you rolled a|you roll a) ${bound}`, (limit) =>
    compare(thatMuch({ unit: "result" }), limit.comparison, limit.amount),
  ),
  // 706.3
  joins((next, paragraph) => /^\d+(\+|[—-]\d+| or less)? \|/.test(next) && /\broll/i.test(paragraph)),
  rule(instructions, t`${sentences} ${many(row, 1)}`, (before, rows) => ({
    targets: [],
    effect: withDefinitions(inOrder(before, ...rows)),
  })),
  playerVerb("roll", { event: rolled }),
  eventKind("rollsDie", NOTICE_ONLY, ({ player }) => ({ player, amount: "result" })),
  rule(
    staticSentence,
    t`if you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll`,
    () => [{ kind: "secondChance", of: "dice" }],
  ),
];

declare module "../../../oracle/said.ts" {
  interface Facts {
    /** A condition that is one of several ways in which one flip or roll can come out. */
    readonly exclusive?: true;
  }
}
