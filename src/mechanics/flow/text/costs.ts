import { asCost, doneBy, IS_YOU, paying } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import {
  amend,
  amount,
  cost,
  costPart,
  costPhrase,
  each,
  imperative,
  keywordCost,
  list,
  manaCost,
  numeral,
  payment,
  perEach,
  rider,
  rule,
  separated,
  type Text,
  t,
  times,
} from "../../../oracle/index.ts";

export const costs: Text = [
  rule(costPart, t`${manaCost}`, (mana) => paying(mana)),
  rule(costPart, t`{T}`, () => [{ kind: "tapSymbol" }]),
  rule(costPart, t`{Q}`, () => [{ kind: "untapSymbol" }]),
  rule(costPart, t`pay ${payment}`, (paid) => paid),
  rule(cost, t`${separated(costPart, ",|and")}`, (parts) => parts.flat()),
  rule(cost, t`+ ${numeral}`, (change) => [{ kind: "loyalty", change }]),
  rule(cost, t`- ${numeral}`, (size) => [{ kind: "loyalty", change: times(-1, size) }]),
  rule(cost, t`0`, () => [{ kind: "loyalty", change: 0 }]),

  rule(payment, t`${manaCost}`, (mana) => paying(mana)),
  rule(payment, t`${manaCost} for each ${perEach}`, (mana, count) => [{ kind: "mana", mana, times: count }]),
  rule(costPhrase, t`pay(s) ${list(payment, "and")}`, (parts) => parts.flat()),

  rule(keywordCost, t`${manaCost}`, (mana) => paying(mana)),
  rule(keywordCost, t`— ${cost}`, (parts) => parts),
  rule(payment, t`${manaCost} plus an additional ${manaCost} for each ${perEach}`, (base, mana, count) => [
    { kind: "mana", mana: base },
    { kind: "mana", mana, times: count },
  ]),
  // A plain "by you" is dropped as saying nothing, and it would be the payer who drew.
  rule(costPhrase, t`has|have you ${imperative}`, (effect) =>
    effect.kind === "draw" ? asCost(doneBy(each(allOf({ kind: "player" }, IS_YOU)), effect)) : undefined,
  ),
  rule(
    rider,
    t`x can't be greater than ${amount}`,
    (mostX) => (before) => amend(before, "pay", (pay) => (pay.choosesX ? { ...pay, mostX } : undefined)),
  ),
];
