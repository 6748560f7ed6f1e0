import type { Amount, Measure } from "../../ir/amount.ts";
import { anyOf, atLeast, each, ofSubtype, ofType, surplus, times } from "../../ir/build.ts";
import type { Selector } from "../../ir/selector.ts";
import { SELF } from "../../ir/selector.ts";
import type { Comparison } from "../../ir/terms.ts";
import {
  amount,
  type Bound,
  bound,
  count,
  description,
  effect,
  howMany,
  its,
  measure,
  objects,
  perEach,
  players,
  plural,
  whose,
} from "../categories.ts";
import { located, oneOf, phrase, placedAs, worded, words } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { outcome } from "../declarations.ts";
import { type Category, category, rule, specific, t } from "../rule.ts";
import { factsOf, placed, pronoun, said, thatMuch } from "../said.ts";
import { digits, number, X } from "../terminals.ts";
import { counters, reference } from "./modifiers.ts";
import { doneThisWay } from "./objects.ts";
import { holder, playerNoun, playersNoun } from "./players.ts";

export const measured = (what: Measure, of: Selector, take: "total" | "greatest" | "least" = "total"): Amount => ({
  kind: "measured",
  measure: what,
  of,
  take,
});
export const countOf = (of: Selector): Amount => ({ kind: "count", of });

/** An amount that is not a sum, a multiple or a half. */
export const simpleAmount = category<Amount>("simple amount", (value, span) =>
  typeof value === "number" ? value : placed(value, "description", span),
);

/** "Its power" is a creature's. */
function expecting(what: Measure, possessor: Selector): Selector {
  const wanted = factsOf(possessor).pronoun;
  if (wanted?.wants === "object" && wanted.plural) return said(possessor, { pronoun: { ...wanted, severally: true } });
  if (wanted?.wants !== "object" || (what.kind !== "power" && what.kind !== "toughness")) return possessor;
  return said(possessor, {
    pronoun: { ...wanted, expects: anyOf(ofType("Creature"), ofSubtype("Vehicle")) },
  });
}

/** Objects that are counted or measured, and not chosen. */
export const group = phrase(t`${objects}`, (some) => (some.kind === "choose" ? undefined : some));
const tallied = placedAs("noun", phrase(t`${description}`, each), { plural: true, counted: true });
export const rounding = words({ "[,] rounded up [,]": "up", "[,] rounded down [,]": "down" });
const factor = oneOf(
  words({ "twice|double": 2 }),
  phrase(t`${number} times`, (n) => n),
);
const comparison = words<Comparison>({
  "less than": "<",
  "less than or equal to": "<=",
  "equal to or less than": "<=",
  "equal to": "=",
  "greater than or equal to": ">=",
  "equal to or greater than": ">=",
  "greater than": ">",
});
const amountParticiple = words({
  lost: "lost",
  gained: "gained",
  paid: "paid",
  dealt: "dealt",
  prevented: "prevented",
});

export function difference(a: Amount, b: Amount): Amount {
  return { kind: "sum", of: [surplus(a, b), surplus(b, a)] };
}

export const LIFE: Measure = { kind: "life" };
const size = oneOf<Amount>(number, words({ x: X }));

/** "The cards in an opponent's hand" are one hand's, and the words do not say which. */
const isInSomeonesHand = (all: Selector): boolean =>
  all.kind === "each" &&
  all.filter.kind === "and" &&
  all.filter.of.some((part) => part.kind === "in" && part.zone === "hand") &&
  all.filter.of.some((part) => part.kind === "ownedBy" && factsOf(part.player).indefinite === true);

/** "For each 3 life": how many whole times. */
export const forEvery = (by: number, of: Amount): Amount | undefined =>
  by === 1 ? of : by > 1 ? { kind: "quotient", of, by, round: "down" } : undefined;

const greaterOf = (a: Amount, b: Amount): Amount => ({
  kind: "depending",
  condition: atLeast(b, a),
  ifSo: a,
  otherwise: b,
});

export const lesserOf = (a: Amount, b: Amount): Amount => ({
  kind: "depending",
  condition: atLeast(a, b),
  ifSo: a,
  otherwise: b,
});

/** "Less than ~'s", "greater than hers": whose number of the same sort is meant. */
export const thanAnothers: Category<(what: Measure) => Bound> = phrase(
  t`${comparison} ${oneOf(
    located(its, (of, { first }) => (["its", "their", "her"].includes(first) ? undefined : of)),
    words({ hers: SELF }),
  )}`,
  (how, of) =>
    factsOf(of).plural ? undefined : (what: Measure): Bound => ({ comparison: how, amount: measured(what, of) }),
);

export const amounts: Text = [
  rule(measure, t`power`, () => ({ kind: "power" })),
  rule(measure, t`toughness`, () => ({ kind: "toughness" })),
  rule(measure, t`loyalty`, () => ({ kind: "loyaltyNumber" })),
  rule(measure, t`mana value(s)`, () => ({ kind: "manaValue" })),

  rule(count, t`a`, () => 1),
  rule(count, t`${size}`, (n) => n),
  rule(count, t`that many|much`, () => thatMuch()),
  rule(count, t`${factor} ${oneOf(words({ x: X }), words({ "that many|much": thatMuch() }))}`, times),
  rule(count, t`that many|much plus ${number}`, (more) => ({ kind: "sum", of: [thatMuch(), more] })),

  rule(perEach, t`${tallied}`, (all) => (isInSomeonesHand(all) ? undefined : countOf(all))),
  rule(perEach, t`${doneThisWay}`, countOf),
  rule(perEach, t`${oneOf(playerNoun, playersNoun)} [you have]`, (filter) => countOf(each(filter))),
  rule(perEach, t`of ${objects}`, (some) =>
    factsOf(some.kind === "among" ? some.of : some).pronoun ? countOf(some) : undefined,
  ),
  rule(perEach, t`of those ${playersNoun}`, (noun) => countOf(pronoun({ wants: "player", plural: true, noun }))),
  rule(
    perEach,
    t`${perEach} ${oneOf(words({ "(beyond|other than) the first": 1 }), t`(in excess of|beyond the first) ${number}`)}`,
    (all, spared) => ({ kind: "atLeastZero", of: { kind: "sum", of: [all, -spared] } }),
  ),
  rule(perEach, t`${number} ${oneOf(phrase(t`${plural}`, each), doneThisWay)}`, (by, all) =>
    by > 1 && !isInSomeonesHand(all) ? { kind: "quotient", of: countOf(all), by, round: "down" } : undefined,
  ),
  rule(perEach, t`${counters} on|among ${group}`, (what, of) => measured(what, of)),
  rule(perEach, t`${counters} ${holder} has|have`, (what, of) => measured(what, of)),
  rule(perEach, t`${counters} ${group} has|had on it`, (what, of) => measured(what, of)),
  rule(perEach, t`of ${its} colors`, (of) => measured({ kind: "colors" }, of)),

  rule(simpleAmount, t`${size}`, (n) => n),
  rule(simpleAmount, t`the [total] number of ${perEach}`, (n) => n),
  rule(simpleAmount, t`the number of ${worded(objects)}`, ({ value, text }) =>
    /^those /.test(text) && factsOf(value).pronoun ? countOf(value) : undefined,
  ),
  rule(simpleAmount, t`${its} ${measure}`, (of, what) =>
    factsOf(of).plural && !factsOf(of).pronoun ? undefined : measured(what, expecting(what, of)),
  ),
  rule(simpleAmount, t`${its} total ${measure}`, (of, what) => measured(what, of)),
  rule(simpleAmount, t`the ${measure} of ${group}`, (what, of) =>
    factsOf(of).plural ? undefined : measured(what, of),
  ),
  rule(simpleAmount, t`the total ${measure} of ${group}`, (what, of) => measured(what, of)),
  rule(simpleAmount, t`the greatest|highest ${measure} among ${group}`, (what, of) => measured(what, of, "greatest")),
  rule(simpleAmount, t`the greatest number of ${counters} on ${reference}`, (what, of) =>
    factsOf(of).indefinite ? measured(what, of, "greatest") : undefined,
  ),
  rule(simpleAmount, t`the least|lowest ${measure} among ${group}`, (what, of) => measured(what, of, "least")),
  rule(simpleAmount, t`${whose} life [total]`, (who) => (who.kind === "choose" ? undefined : measured(LIFE, who))),
  rule(simpleAmount, t`the greatest|highest life total among ${players}`, (who) => measured(LIFE, who, "greatest")),
  rule(simpleAmount, t`the least|lowest life total among ${players}`, (who) => measured(LIFE, who, "least")),
  rule(simpleAmount, t`that number|amount`, () => thatMuch()),
  rule(simpleAmount, t`(that damage|the damage|the damage dealt|the amount of damage dealt)`, () =>
    thatMuch({ unit: "damage" }),
  ),
  rule(simpleAmount, t`the [amount of] damage dealt this way`, () => thatMuch({ unit: "damage", done: "dealt" })),
  rule(
    simpleAmount,
    t`the [amount of] life ${words({ lost: "lost", gained: "gained", paid: "paid" })} this way`,
    (done) => thatMuch({ unit: "life", done }),
  ),

  rule(amount, t`${simpleAmount}`, (n) => n),
  rule(amount, t`${factor} ${simpleAmount}`, times),
  rule(amount, t`half [of] ${simpleAmount} ${rounding}`, (of, round) => ({ kind: "quotient", of, by: 2, round })),
  rule(amount, t`${amount} plus ${oneOf(simpleAmount, phrase(t`${factor} ${simpleAmount}`, times))}`, (a, b) => ({
    kind: "sum",
    of: [a, b],
  })),
  rule(amount, t`${simpleAmount} in excess of ${simpleAmount}`, (a, b) => surplus(a, b)),
  rule(amount, t`${simpleAmount} minus ${simpleAmount}`, (a, b) => surplus(a, b)),

  rule(bound, t`[exactly] ${size}`, (n) => ({ comparison: "=", amount: n })),
  rule(bound, t`${size} or greater|more|higher`, (n) => ({ comparison: ">=", amount: n })),
  rule(bound, t`${size} or less|fewer|lower`, (n) => ({ comparison: "<=", amount: n })),
  rule(bound, t`${comparison} ${amount}`, (how, n) => ({ comparison: how, amount: n })),

  rule(howMany, t`a|any`, () => ({ comparison: ">=", amount: 1 })),
  rule(howMany, t`no`, () => ({ comparison: "=", amount: 0 })),
  rule(howMany, t`${size} or more`, (n) => ({ comparison: ">=", amount: n })),
  rule(howMany, t`at least ${size}`, (n) => ({ comparison: ">=", amount: n })),
  rule(howMany, t`${size} or fewer|less`, (n) => ({ comparison: "<=", amount: n })),
  rule(howMany, t`(no more than|at most) ${size}`, (n) => ({ comparison: "<=", amount: n })),
  rule(howMany, t`more than ${size}`, (n) => ({ comparison: ">", amount: n })),
  rule(howMany, t`fewer|less than ${size}`, (n) => ({ comparison: "<", amount: n })),
  rule(howMany, t`exactly ${size}`, (n) => ({ comparison: "=", amount: n })),
  rule(simpleAmount, t`${whose} starting life total`, (who) => measured({ kind: "startingLife" }, who)),
  rule(simpleAmount, t`the difference`, () => thatMuch({ unit: "difference" })),
  rule(simpleAmount, t`the difference between ${its} power and [its] toughness`, (of) =>
    difference(measured({ kind: "power" }, of), measured({ kind: "toughness" }, of)),
  ),
  rule(simpleAmount, t`the difference between ${simpleAmount} and ${simpleAmount}`, difference),
  rule(simpleAmount, t`the amount of life ${players} ${words({ gained: "life", lost: "life" })}`, (who, unit) =>
    who.kind === "you" || factsOf(who).pronoun ? thatMuch({ unit }) : undefined,
  ),
  rule(
    perEach,
    t`${digits} ${words({ life: "life", damage: "damage" })} ${amountParticiple} this way`,
    (by, unit, done) => forEvery(by, thatMuch({ unit, done })),
  ),
  rule(simpleAmount, t`the amount of life gained|lost`, () => thatMuch({ unit: "life" })),
  rule(perEach, t`1 life you|they gained|lost`, () => thatMuch({ unit: "life" })),
  rule(perEach, t`${counters} removed [this way]`, (what) => what && thatMuch({ done: "removed" })),
  rule(count, t`x plus ${number}`, (more) => ({ kind: "sum", of: [X, more] })),
  rule(bound, t`at least ${size}`, (n) => ({ comparison: ">=", amount: n })),
  specific(
    rule(perEach, t`${description} and [for] each ${perEach}`, (filter, more) => ({
      kind: "sum",
      of: [countOf(each(filter)), more],
    })),
  ),
  rule(count, t`${number} ˣ`, (base) => ({ kind: "exponential", base, exponent: X })),
  rule(bound, t`greater than ${its} ${measure}`, (rivals, what) =>
    rivals.kind === "each" && factsOf(rivals).distributive
      ? {
          comparison: ">",
          amount: {
            kind: "depending",
            condition: { kind: "exists", of: rivals },
            ifSo: measured(what, rivals, "greatest"),
            otherwise: -Number.MAX_SAFE_INTEGER,
          },
        }
      : undefined,
  ),
  rule(
    amount,
    t`${simpleAmount} or ${simpleAmount}, whichever is ${words({ greater: greaterOf, "less|smaller|fewer": lesserOf })}`,
    (a, b, pick) => pick(a, b),
  ),
  rule(amount, t`${its} power or toughness, whichever is greater`, (of) =>
    greaterOf(measured({ kind: "power" }, of), measured({ kind: "toughness" }, of)),
  ),
  rule(amount, t`${simpleAmount}, to a maximum of ${number}`, lesserOf),
  rule(bound, t`at least ${number} greater than ${simpleAmount}`, (more, base) => ({
    comparison: ">=",
    amount: { kind: "sum", of: [base, more] },
  })),
  rule(count, t`x minus ${number}`, (fewer) => ({ kind: "atLeastZero", of: { kind: "sum", of: [X, -fewer] } })),
  rule(perEach, t`color(s) ${group} is|was`, (of) => measured({ kind: "colors" }, of)),
  rule(simpleAmount, t`the difference between ${whose} life totals`, (who) =>
    factsOf(who).plural ? difference(measured(LIFE, who, "greatest"), measured(LIFE, who, "least")) : undefined,
  ),
  rule(effect, t`count ${amount}`, (size) =>
    typeof size === "number" ? undefined : { kind: "define", name: "counted", amount: size },
  ),
  outcome("define", ({ name }) => (name === "counted" ? { amount: "number" } : {})),
  rule(bound, t`x plus ${number}`, (more) => ({ comparison: "=", amount: { kind: "sum", of: [X, more] } })),
  rule(simpleAmount, t`the greatest power and/or toughness among ${group}`, (of) =>
    greaterOf(measured({ kind: "power" }, of, "greatest"), measured({ kind: "toughness" }, of, "greatest")),
  ),
  rule(simpleAmount, t`the total power and toughness of ${group}`, (of) => ({
    kind: "sum",
    of: [measured({ kind: "power" }, of), measured({ kind: "toughness" }, of)],
  })),
  rule(simpleAmount, t`the greatest number of ${counters} among ${group}`, (what, of) =>
    measured(what, of, "greatest"),
  ),
  rule(howMany, t`no more`, () => ({ comparison: "=", amount: 0 })),
];
