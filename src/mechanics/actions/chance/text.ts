/** Coins (705) and dice (706). */

import type { Amount, AmountNode } from "../../../ir/amount.ts";
import { gain, modify, when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import { eitherOf } from "../../../ir/pattern.ts";
import type { Static } from "../../../ir/static.ts";
import type { Comparison } from "../../../ir/terms.ts";
import {
  amount,
  aPlayer,
  asFilter,
  body,
  bound,
  clause,
  condition,
  continuous,
  costPhrase,
  count,
  didSo,
  digits,
  duration,
  type EventOf,
  each,
  effect,
  event,
  eventKind,
  expansion,
  factsOf,
  flag,
  howMany,
  instructions,
  keywordName,
  list,
  many,
  NOTICE_ONLY,
  number,
  objects,
  oneOf,
  ordinal,
  outcome,
  payable,
  perEach,
  phrase,
  placedAs,
  playerModifier,
  playerState,
  players,
  playerVerb,
  postModifier,
  rewrite,
  rule,
  said,
  sentence,
  sentences,
  singular,
  specific,
  staticSentence,
  type Text,
  t,
  thatMuch,
  times,
  worded,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { countOf, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { playerNoun, playersNoun } from "../../../oracle/nouns/players.ts";
import { withPronounAs } from "../../../oracle/tree.ts";
import { passage, plain } from "../../flow/text/sentences.ts";
import { period } from "../../looking-back/past-tense.ts";
import type { FlipResult } from "./ir.ts";
import { tables } from "./tables.ts";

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

const results = (that: AmountNode<"results">["that"]): Amount => ({ kind: "results", made: didSo("rolled"), that });
const ownCoin = phrase(
  t`whose coin comes|came up ${side}`,
  (which): Filter => ({ kind: "ownCoin", made: didSo("flipped"), result: which }),
);
const reflexively = phrase(t`when ${condition}, ${worded(body)}`, (test, { value, text }) =>
  factsOf(test).exclusive ? when(test, { kind: "reflexive", body: value, text }) : undefined,
);
const adjustment = phrase(
  t`after you roll a die, you may ${costPhrase}. if you do, increase or decrease the result by ${digits}`,
  (paid, by): Static<"adjustsRoll"> => ({ kind: "adjustsRoll", cost: paid, by }),
);
const someResult = placedAs(
  "condition",
  phrase(t`${digits}`, (result) => compare(results(result), ">=", 1)),
);
const indicated = phrase(t`¶ • ${someResult} — ${keywordName}`, (test, keyword) => ({ test, keyword }));

const sides = oneOf<number>(
  phrase(t`d ${digits}`, (faces) => (faces > 0 ? faces : undefined)),
  words({ "four-sided die|dice": 4, "six-sided die|dice": 6, "eight-sided die|dice": 8, "ten-sided die|dice": 10 }),
  words({ "twelve-sided die|dice": 12, "twenty-sided die|dice": 20 }),
  phrase(t`${digits} - sided die|dice`, (faces) => (faces > 0 ? faces : undefined)),
);

/** What follows "roll" in an event. */
const rolled = oneOf<EventOf>(
  words<EventOf>({
    "a die": (player) => ({ kind: "rollsDie", player }),
    "a die's highest natural result": (player) => ({ kind: "rollsDie", player, highest: true }),
    "one or more dice": (player) => ({ kind: "oneOrMore", of: { kind: "rollsDie", player } }),
  }),
  phrase(
    t`a ${list(digits, "or", 2)}`,
    (sizes): EventOf =>
      (player) =>
        eitherOf(sizes.map((size) => ({ kind: "rollsDie", player, result: { comparison: "=", amount: size } }))),
  ),
  phrase(
    t`a ${flag("natural")} ${bound}`,
    (natural, { comparison, amount: size }): EventOf =>
      (player) =>
        typeof size === "number"
          ? { kind: "rollsDie", player, result: { comparison, amount: size, ...(natural ? { natural } : {}) } }
          : undefined,
  ),
);

/** What one result of a flip does, apart from the choice to flip again with which it ends. */
function withoutFlippingAgain(result: Effect): { rest: Effect<"if">; again: Effect } | undefined {
  const steps =
    result.kind === "if" && factsOf(result.condition).exclusive && result.ifSo.kind === "sequence"
      ? result.ifSo.effects
      : [];
  const again = steps.at(-1);
  return result.kind === "if" && again?.kind === "by" && again.effect.kind === "again"
    ? { rest: { ...result, ifSo: inOrder(...steps.slice(0, -1)) }, again }
    : undefined;
}

export const chance: Text = [
  rule(effect, t`flip(s) ${count} coin(s)`, (size) => ({ kind: "flipCoins", amount: size })),
  rule(effect, t`flip a coin until you lose a flip`, () => ({ kind: "flipCoins", amount: "until one is lost" })),
  outcome("flipCoins", () => ({ done: "flipped" })),
  specific(
    rule(effect, t`flip a coin for each ${singular}`, (filter) =>
      zonesOf(filter).join() === "battlefield"
        ? { kind: "flipCoins", amount: countOf(each(filter)), for: each(filter) }
        : undefined,
    ),
  ),
  // Each time round has its own flip.
  specific(
    rule(passage, t`${plain}. ${sentence}`, (loop, next) =>
      loop.kind === "forEach" &&
      loop.effect.kind === "flipCoins" &&
      next.kind === "if" &&
      factsOf(next.condition).exclusive
        ? [{ ...loop, effect: inOrder(loop.effect, next) }]
        : undefined,
    ),
  ),
  rule(effect, t`flip a coin ${count} times or until you lose a flip, whichever comes first`, (size) => ({
    kind: "flipCoins",
    amount: size,
    stopsAtLoss: true,
  })),
  specific(
    rule(effect, t`flip a coin for each ${playerNoun} you have`, (filter) => ({
      kind: "flipCoins",
      amount: countOf(each(filter)),
      for: each(filter),
    })),
  ),
  // "That player" is the one for whom the coin was flipped.
  specific(
    rule(plain, t`for each flip you ${called}, ${plain}`, (result, does) => {
      const theirs = each(allOf({ kind: "player" }, { kind: "ownCoin", made: didSo("flipped"), result }));
      const changed = withPronounAs(does, "player", theirs);
      return changed !== does && changed.kind === "dealDamage" ? changed : undefined;
    }),
  ),
  // 706.5
  rule(condition, t`you rolled doubles`, () => compare(results("different"), "=", 1)),
  rule(
    instructions,
    t`${passage}. for each other result, ${objects} gains the indicated ability ${duration}. ${sentences} ${many(indicated, 1)}`,
    (before, affected, lasts, after, table) => ({
      targets: [],
      effect: inOrder(
        ...before,
        ...table.map(({ test, keyword }) =>
          when(test, continuous(modify(affected, gain([expansion(keyword)])), lasts)),
        ),
        after,
      ),
    }),
  ),
  rule(postModifier, t`${ownCoin}`, (filter) => filter),
  rule(playerModifier, t`${ownCoin}`, (filter) => filter),
  rule(sentence, t`repeat this process until both players' coins come up ${side} on the same flip`, (which) => {
    const result = which === "heads" ? "tails" : "heads";
    return when(
      { kind: "exists", of: each(allOf({ kind: "player" }, { kind: "ownCoin", made: didSo("flipped"), result })) },
      { kind: "again" },
    );
  }),
  rule(condition, t`you ${called} ${number} flips this way`, (which, size) => compare(flips(which), ">=", size)),
  rule(condition, t`you win all the flips`, () => compare(flips("lose"), "=", 0)),
  rule(perEach, t`flip`, () => ({ kind: "sum", of: [flips("win"), flips("lose")] })),
  // 603.12: only one of the two triggers.
  rule(sentences, t`${passage}. ${reflexively}. ${reflexively}`, (before, first, second) =>
    inOrder(...before, first, second),
  ),
  rule(condition, t`(you|they|that player|the player) ${called} the flip`, (which) => cameOut(which)),
  rule(condition, t`(the coin|it) comes up ${side}`, (which) => cameOut(which)),
  rule(condition, t`both coins come up ${side}`, (which) => cameOut(which, 2)),
  rule(perEach, t`flip(s) you ${called}`, flips),
  rule(perEach, t`coin(s) that came|comes|come up ${side}`, flips),
  playerVerb("flip a coin", { event: (player) => ({ kind: "flipsCoin", player }), without: ["would"] }),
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
  tables,
  rule(effect, t`roll(s) a ${sides} and subtract ${amount}`, (faces, less) => ({
    kind: "rollDice",
    sides: faces,
    amount: 1,
    plus: times(-1, less),
  })),
  rule(effect, t`roll(s) a ${sides} for each ${perEach} and ignore all but the highest roll`, (faces, size) => ({
    kind: "rollDice",
    sides: faces,
    amount: size,
    keep: "highest",
  })),
  rule(
    effect,
    t`roll(s) ${count} ${sides} plus a additional ${sides} for each ${perEach}`,
    (size, faces, again, more) =>
      faces === again ? { kind: "rollDice", sides: faces, amount: { kind: "sum", of: [size, more] } } : undefined,
  ),
  payable("rollDice"),
  rule(perEach, t`${words({ odd: "odd", even: "even", different: "different" })} result(s)`, results),
  rule(perEach, t`result(s) of ${digits}`, results),
  rule(condition, t`you rolled ${digits} ${howMany} times`, (value, size) =>
    compare(results(value), size.comparison, size.amount),
  ),
  rule(event, t`${aPlayer} roll(s) your|their ${ordinal} die each turn`, (player, nth) => ({
    kind: "nthThisTurn",
    of: { kind: "rollsDie", player },
    nth,
    per: "player",
  })),
  rule(playerState, t`rolled ${howMany} dice ${period}`, (size, within) => (player) => {
    const rolls = within({ kind: "rollsDie", player: asFilter(player) });
    return rolls && compare(rolls, size.comparison, size.amount);
  }),
  rule(staticSentence, t`${adjustment} ${flag(". do this only once each turn")}`, (node, once) => [
    once ? { ...node, onceEachTurn: true } : node,
  ]),
  rule(
    clause,
    t`the next time ${players} would roll one or more dice ${duration}, instead they roll that many dice plus one (and|, then) you choose one of those rolls to ignore`,
    (player, lasts) => (factsOf(player).plural ? undefined : continuous([{ kind: "extraDie", player }], lasts)),
  ),
  playerVerb("roll", { event: rolled }),
  eventKind("rollsDie", NOTICE_ONLY, ({ player }) => ({ player, amount: "result" })),
  rule(
    staticSentence,
    t`if you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll`,
    () => [{ kind: "secondChance", of: "dice" }],
  ),
  rule(effect, t`decide(s) whether to flip again`, () => ({ kind: "again", optional: true })),
  rule(
    sentences,
    t`${effect}. ${sentence}. ${sentence}. double the life stakes with each flip`,
    (flip, first, second) => {
      const [won, lost] = [first, second].map(withoutFlippingAgain);
      if (flip.kind !== "flipCoins" || !won || !lost) return undefined;
      const round: Amount = {
        kind: "exponential",
        base: 2,
        exponent: { kind: "recalled", name: "round of the process" },
      };
      const stakes = rewrite([won.rest, lost.rest], (node) =>
        (node.kind === "gainLife" || node.kind === "loseLife") && typeof node.amount === "number"
          ? { ...node, amount: times(node.amount, round) }
          : undefined,
      );
      return inOrder(flip, ...stakes, when(won.rest.condition, won.again, lost.again));
    },
  ),
  specific(
    rule(sentence, t`if the result is ${bound}, ${plain}`, (limit, does) => {
      const ifSo = rewrite(does, (node) => {
        const wanted = factsOf(node).pronoun;
        return wanted?.wants === "amount" && !wanted.unit && !wanted.done
          ? said(node, { pronoun: { ...wanted, unit: "result" } })
          : undefined;
      });
      return ifSo === does
        ? undefined
        : when(compare(thatMuch({ unit: "result" }), limit.comparison, limit.amount), ifSo);
    }),
  ),
  rule(sentence, t`if one or more ${playersNoun} had the highest result, ${plain}`, (among, does) => {
    const of = each(allOf(among, { kind: "rolledHighest", made: didSo("rolled") }));
    const ifSo = rewrite(does, (node) =>
      factsOf(node).pronoun?.wants === "player" && factsOf(node).plural ? of : undefined,
    );
    return when({ kind: "exists", of }, ifSo);
  }),
  rule(
    staticSentence,
    t`the first time you flip one or more coins each turn, those coins come up heads and you win those flips`,
    () => [{ kind: "winsFirstFlips" }],
  ),
];

declare module "../../../oracle/said.ts" {
  interface Facts {
    /** A condition that is one of several ways in which one flip or roll can come out. */
    readonly exclusive?: true;
  }
}
