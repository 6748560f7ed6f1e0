import type { Amount } from "../../../ir/amount.ts";
import { asCost, atLeast, doneBy, IS_YOU } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { eitherOf } from "../../../ir/pattern.ts";
import { ACTOR, type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  amend,
  amount,
  asFilter,
  bound,
  type Category,
  clause,
  condition,
  count,
  digits,
  duration,
  type EventOf,
  each,
  effect,
  eventKind,
  factsOf,
  inPlace,
  its,
  list,
  manaCost,
  number,
  objects,
  oneOf,
  outcome,
  payment,
  perEach,
  phrase,
  placedAs,
  players,
  playerVerb,
  REPLACED_OR_FORBIDDEN,
  rider,
  rule,
  staticSentence,
  statics,
  type Text,
  t,
  times,
  whose,
  words,
  X,
} from "../../../oracle/index.ts";
import { countOf, LIFE, measured, rounding, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { unrounded } from "../../nouns/halves/text.ts";
import { wouldEvent } from "../../replacement/text.ts";
import { gainingAsCost } from "./text/costs.ts";
import { lifeTotals } from "./text/totals.ts";
import "./ir.ts";
import { gains, lifeHistory, loses } from "./text/history.ts";

const lifeOf = (who: Selector): Amount => measured(LIFE, who);
const sum = (...of: readonly Amount[]): Amount => ({ kind: "sum", of });

/** "3 life", "life equal to its power", "half their life, rounded up". */
const someLife: Category<Amount> = oneOf<Amount>(
  t`${count} life`,
  t`[an amount of] life equal to ${amount}`,
  words({ "no life": 0 }),
  phrase(t`${words({ half: 2, "a third of": 3 })} ${whose} life`, (by, who) => unrounded(lifeOf(who), by)),
  phrase(t`half x life ${rounding}`, (round): Amount => ({ kind: "quotient", of: X, by: 2, round })),
  phrase(t`all but ${number} life`, (kept) => sum(lifeOf(ACTOR), -kept)),
  phrase(t`${count} life plus ${number}`, (first, more) => sum(first, more)),
  phrase(t`${count} life plus [an additional] ${count} life for each ${perEach}`, (base, more, each) =>
    sum(base, times(more, each)),
  ),
  phrase(
    t`${words({ half: 2, "a third of": 3 })} ${whose} life [total] ${rounding}`,
    (by, who, round): Amount => ({ kind: "quotient", of: lifeOf(who), by, round }),
  ),
);

const lifePaid = placedAs(
  "instruction",
  oneOf<Effect>(
    phrase(t`${someLife}`, (size): Effect => ({ kind: "payLife", amount: size })),
    phrase(
      t`${count} life for each ${perEach}`,
      (size, each): Effect => ({ kind: "payLife", amount: times(size, each) }),
    ),
    words<Effect>({ "any amount of life": { kind: "payLife", amount: "any" } }),
  ),
);

const setLife = (who: Selector, total: Amount): Effect => doneBy(who, { kind: "setLife", total });
const powerOrToughness = words({ power: "power", toughness: "toughness" });

const floor = phrase(
  t`damage that would reduce ${whose} life total to less than ${digits} reduces it to ${digits} instead`,
  (who, limit, least): Static<"replace"> | undefined =>
    limit === least
      ? {
          kind: "replace",
          event: { kind: "losesLife", player: asFilter(who), how: "damage" },
          with: { kind: "lifeFloor", floor: least },
        }
      : undefined,
);

const lifeIf = phrase(
  t`${count} life if ${condition}`,
  (ifSo, test): Amount => ({ kind: "depending", condition: test, ifSo, otherwise: 0 }),
);

export const life: Text = [
  gainingAsCost,
  lifeHistory,
  lifeTotals,
  playerVerb("gain", {
    instruction: phrase(t`${someLife}`, (size): Effect => ({ kind: "gainLife", amount: size })),
    object: "life",
    unit: "life",
    event: gains,
  }),
  playerVerb("lose", {
    instruction: phrase(t`${someLife}`, (size): Effect => ({ kind: "loseLife", amount: size })),
    object: "life",
    unit: "life",
    event: loses,
  }),
  outcome("gainLife", () => ({ done: "gained", amount: "life" })),
  outcome("loseLife", () => ({ done: "lost", amount: "life" })),
  outcome("payLife", () => ({ done: "paid", amount: "life" })),
  rule(payment, t`${lifePaid}`, asCost),
  rule(simpleAmount, t`the life paid as ${objects} entered`, (of) =>
    of.kind === "self" || factsOf(of).pronoun ? { kind: "lifePaidOnEntering" } : undefined,
  ),
  rule(effect, t`pay(s) ${lifePaid}`, (paid) => ({ kind: "pay", cost: asCost(paid) })),

  rule(clause, t`${whose} life total becomes [equal to] ${amount}`, setLife),
  rule(effect, t`have ${whose} life total become [equal to] ${amount}`, setLife),
  rule(effect, t`double(s) ${whose} life total`, (who) => setLife(who, times(2, lifeOf(ACTOR)))),
  rule(effect, t`exchange(s) life totals with ${players}`, (other) =>
    factsOf(other).plural ? undefined : { kind: "exchangeLife", between: { kind: "union", of: [ACTOR, other] } },
  ),
  rule(effect, t`redistribute(s) any number of [players's] life totals`, () => ({ kind: "redistributeLife" })),
  rule(clause, t`${players} exchange life totals`, (between) =>
    factsOf(between).slot?.max === 2 || between.kind === "union" ? { kind: "exchangeLife", between } : undefined,
  ),
  rule(wouldEvent, t`your life total would be reduced to 0 or less`, () => ({
    kind: "losesLife",
    player: IS_YOU,
    toNothing: true,
  })),
  rule(effect, t`exchange(s) ${whose} life total with ${its} ${powerOrToughness}`, (player, creature, which) => ({
    kind: "exchangeLifeWith",
    player,
    creature,
    number: which,
  })),

  // In the past tense an amount of life is the total for the turn.
  playerVerb("lose", {
    event: phrase(
      t`${bound} life`,
      (size): EventOf =>
        (player) => ({ kind: "losesLife", player, size }),
    ),
    without: ["past", "can't"],
  }),
  playerVerb("pay life", { event: (player) => ({ kind: "losesLife", player, how: "payment" }) }),
  playerVerb("gain", {
    event: phrase(
      t`${bound} life`,
      (size): EventOf =>
        (player) => ({
          kind: "while",
          of: gains(player),
          condition: compare({ kind: "recalled", name: "amount" }, size),
        }),
    ),
    without: ["past", "can't", "would"],
  }),
  playerVerb("*gain or *lose life", { event: (player) => eitherOf([gains(player), loses(player)]) }),
  eventKind("gainsLife", REPLACED_OR_FORBIDDEN, ({ player }) => ({ player, amount: "life" })),
  eventKind("losesLife", REPLACED_OR_FORBIDDEN, ({ player }) => ({ player, amount: "life" })),

  rule(statics, t`${whose} life total can't change`, (who) => [
    { kind: "cant", event: { kind: "anyOf", of: [gains(asFilter(who)), loses(asFilter(who))] } },
  ]),
  rule(statics, t`${floor}`, (node) => [node]),
  rule(staticSentence, t`if ${condition}, ${floor}`, (test, node) => [{ ...node, condition: test }]),
  rule(statics, t`damage doesn't cause ${players} to lose life`, (who) => [
    { kind: "cant", event: { kind: "losesLife", player: asFilter(who), how: "damage" } },
  ]),
  rule(effect, t`pay(s) ${manaCost} and ${lifePaid}`, (mana, paid) => ({
    kind: "pay",
    cost: [{ kind: "mana", mana }, ...asCost(paid)],
  })),
  rule(duration, t`for the rest of the game`, () => ({ lasts: "indefinitely" })),
  rule(wouldEvent, t`you would pay life while your library has at least that many cards in it`, () => ({
    kind: "while",
    of: { kind: "losesLife", player: IS_YOU, how: "payment" },
    condition: atLeast(
      { kind: "recalled", name: "amount" },
      countOf(each(allOf(CARD, inPlace({ zones: ["library"], owner: YOU })))),
    ),
  })),
  // Its amount is the life that whoever makes the exchange loses.
  outcome("exchangeLife", ({ between }) => (hasKind(between, "actor") ? { done: "lost", amount: "life" } : {})),
  // It is one event of gaining life.
  rule(effect, t`gain(s) ${list(lifeIf, "and", 2)}`, (parts) => ({ kind: "gainLife", amount: sum(...parts) })),
  // A limit on the life that is paid as a permanent enters.
  rule(
    rider,
    t`the amount you pay can't be more than ${amount}`,
    (most) => (before) =>
      amend(before, "payLife", (found) => (found.amount === "any" ? { ...found, most } : undefined)),
  ),
];
