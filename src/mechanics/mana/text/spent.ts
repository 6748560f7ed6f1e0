import type { Amount, AmountNode } from "../../../ir/amount.ts";
import { atLeast, CANDIDATE, controlledBy, ofColor, recalling } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { YOU } from "../../../ir/selector.ts";
import { COLORS, MANA_TYPES } from "../../../ir/terms.ts";
import {
  amount,
  anObject,
  clause,
  color,
  condition,
  each,
  effect,
  event,
  history,
  howMany,
  inZone,
  its,
  manaCost,
  objects,
  oneOf,
  outcome,
  payment,
  perEach,
  phrase,
  playerState,
  plural,
  pronoun,
  rule,
  type Text,
  t,
  thatMuch,
  whose,
  words,
} from "../../../oracle/index.ts";
import { simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { AT_LEAST_ONE, compare } from "../../../oracle/nouns/conditions.ts";
import { anActivation } from "../../casting/activations/text.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import type { SortOfMana } from "../ir.ts";
import { manaTypes, symbol, symbols } from "./adding.ts";
import { manaOfType } from "./spending.ts";

type Counted = Omit<AmountNode<"manaSpent">, "kind" | "on">;

const sort = oneOf<SortOfMana>(
  words({
    mana: {},
    "{S}": { snow: true },
    "colored mana": { types: ["W", "U", "B", "R", "G"] },
    "colorless mana": { types: ["C"] },
  }),
  phrase(t`${color} mana`, (type) => ({ types: [type] })),
  phrase(t`mana from ${oneOf(anObject, plural)}`, (source) => ({ source })),
);

const counted = oneOf<Counted>(
  phrase(t`${sort}`, (which) => ({ ...which, take: "mana" })),
  words({ "color(s) of mana": { take: "colors" }, "mana of the same color": { take: "commonest color" } }),
);

const spent = (what: Counted, on: AmountNode<"manaSpent">["on"]): Amount => ({ kind: "manaSpent", on, ...what });

export const manaSpent: Text = [
  rule(perEach, t`${counted} spent to activate ${anActivation}`, spent),

  rule(condition, t`{S} of any of ${its} colors was spent to cast it`, (on) => ({
    kind: "or",
    of: COLORS.map(
      (type): Condition => ({
        kind: "and",
        of: [
          { kind: "fits", subject: on, filter: ofColor(type) },
          compare(spent({ types: [type], snow: true, take: "mana" }, on), AT_LEAST_ONE),
        ],
      }),
    ),
  })),
  rule(perEach, t`${counted} [that was] spent to cast ${objects}`, spent),
  rule(simpleAmount, t`the amount of ${sort} spent to cast ${objects}`, (which, on) =>
    spent({ ...which, take: "mana" }, on),
  ),
  rule(condition, t`${howMany} ${counted} was|were spent to cast ${objects}`, (limit, what, on) =>
    compare(spent(what, on), limit),
  ),
  rule(condition, t`${sort} was spent to cast ${objects}`, (which, on) =>
    compare(spent({ ...which, take: "mana" }, on), AT_LEAST_ONE),
  ),
  rule(condition, t`${symbols} ${words({ was: true, "wasn't": false })} spent to cast ${objects}`, (types, was, on) => {
    const of = [...new Set(types)].map((type) =>
      atLeast(types.filter((each) => each === type).length, spent({ types: [type], take: "mana" }, on)),
    );
    const all: Condition = of.length === 1 && of[0] ? of[0] : { kind: "and", of };
    return was ? all : { kind: "not", of: all };
  }),
  rule(perEach, t`${symbols} spent to cast ${objects}`, (types, on) =>
    new Set(types).size === 1
      ? { kind: "quotient", of: spent({ types: types.slice(0, 1), take: "mana" }, on), by: types.length, round: "down" }
      : undefined,
  ),
  rule(simpleAmount, t`${whose} devotion to ${manaTypes}`, (player, which) =>
    which.from === "chosen color"
      ? { kind: "devotionToChosen", among: each(allOf(inZone("battlefield"), controlledBy(player))) }
      : undefined,
  ),
  rule(event, t`${event} using mana (produced by|from) ${anObject}`, (of, source) => {
    const fromIt = spent({ source, take: "mana" }, recalling("object"));
    return of.kind === "casts" ? { kind: "while", of, condition: compare(fromIt, AT_LEAST_ONE) } : undefined;
  }),
  rule(history, t`${sort} was spent to cast`, (which) =>
    suchThat(compare(spent({ ...which, take: "mana" }, CANDIDATE), AT_LEAST_ONE)),
  ),
  rule(condition, t`you haven't added mana with this ability this turn`, () => ({
    kind: "not",
    of: { kind: "addedManaThisTurn" },
  })),
  rule(perEach, t`time(s) (it's|it has) been cast from the command zone this game`, () => ({
    kind: "castsFromCommand",
    commander: pronoun({ wants: "object", plural: false }),
  })),
  rule(payment, t`(mana|an amount of mana) equal to ${amount}`, (size) => [
    { kind: "mana", mana: [{ symbol: "generic", amount: 1 }], times: size },
  ]),
  rule(effect, t`pay(s) any amount of mana`, () => ({ kind: "payAnyMana" })),
  rule(clause, t`(starting with you, each player|each player starting with you) may pay any amount of mana`, () => ({
    kind: "payAnyMana",
    everyone: true,
  })),
  outcome("payAnyMana", () => ({ done: "paid", amount: "mana" })),
  rule(simpleAmount, t`the [total] amount of mana  paid this way`, () => thatMuch({ done: "paid" })),
  rule(perEach, t`unspent ${manaOfType} you have`, (types) => ({ kind: "unspentMana", of: { kind: "you" }, types })),
  rule(simpleAmount, t`the amount of unspent ${manaOfType} you have`, (types) => ({
    kind: "unspentMana",
    of: { kind: "you" },
    types,
  })),
  rule(
    playerState,
    t`has|have ${howMany} unspent mana`,
    (limit) => (of) => compare({ kind: "unspentMana", of, types: MANA_TYPES }, limit),
  ),

  rule(condition, t`${sort} was spent to activate ${anActivation}`, (which, on) =>
    compare(spent({ ...which, take: "mana" }, on), AT_LEAST_ONE),
  ),
  rule(effect, t`pay(s) any amount of ${manaCost}`, (unit) =>
    unit.some(({ symbol }) => symbol === "x") ? undefined : { kind: "payAnyMana", unit },
  ),

  rule(effect, t`pay(s) {X}, where x is less than or equal to ${amount}`, (most) => ({
    kind: "payAnyMana",
    choosesX: true,
    most,
  })),
  rule(effect, t`double(s) the amount of each type of unspent mana you have`, () =>
    inOrder(
      ...MANA_TYPES.map(
        (type): Effect => ({
          kind: "addMana",
          mana: { form: "symbols", options: [[type]] },
          amount: { kind: "unspentMana", of: YOU, types: [type] },
        }),
      ),
    ),
  ),
  rule(simpleAmount, t`the amount of mana they paid this way`, () => thatMuch({ unit: "mana", done: "paid" })),
  rule(condition, t`${howMany} ${counted} was|were spent to activate ${anActivation}`, (limit, what, on) =>
    compare(spent(what, on), limit),
  ),
  rule(simpleAmount, t`the amount of ${symbol} spent on x`, (type) => ({ kind: "spentOnX", type })),
];
