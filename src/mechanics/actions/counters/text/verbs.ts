import { flat } from "../../../../engine/lists.ts";
import type { Amount } from "../../../../ir/amount.ts";
import { asCost, recalling, simultaneous, withEffects } from "../../../../ir/build.ts";
import type { Condition } from "../../../../ir/condition.ts";
import type { Cost } from "../../../../ir/cost.ts";
import type { Duration } from "../../../../ir/duration.ts";
import type { Effect } from "../../../../ir/effect.ts";
import { inOrder } from "../../../../ir/effect.ts";
import { allOf } from "../../../../ir/filter.ts";
import { ACTOR, SELF, type Selector, YOU } from "../../../../ir/selector.ts";
import { ZONES } from "../../../../ir/terms.ts";
import { mentionsX } from "../../../../oracle/binding/x.ts";
import { staticSentence } from "../../../../oracle/categories.ts";
import {
  ability,
  amend,
  amount,
  anyOf,
  anything,
  asFilter,
  type Bound,
  body,
  type Category,
  citing,
  clause,
  condition,
  contains,
  continuous,
  cost,
  costPart,
  costPhrase,
  count,
  counterKind,
  each,
  effect,
  elliptical,
  event,
  factsOf,
  feature,
  howMany,
  imperative,
  its,
  list,
  many,
  not,
  number,
  objects,
  oneOf,
  opt,
  outcome,
  payable,
  payment,
  perEach,
  phrase,
  place,
  players,
  plural,
  pronoun,
  rewrite,
  rider,
  rule,
  said,
  sentence,
  signed,
  singular,
  specific,
  type Text,
  t,
  thatMuch,
  times,
  words,
  X,
} from "../../../../oracle/index.ts";
import { measured, rounding } from "../../../../oracle/nouns/amounts.ts";
import { some, thereAre } from "../../../../oracle/nouns/conditions.ts";
import { counters } from "../../../../oracle/nouns/modifiers.ts";
import { fitting, object } from "../../../../oracle/nouns/objects.ts";
import { playersNoun } from "../../../../oracle/nouns/players.ts";
import { unplace } from "../../../../oracle/said.ts";
import { canonical } from "../../../../oracle/tree.ts";
import { bracket } from "../../../continuous/abilities/text.ts";
import { staticAbility } from "../../../flow/text/abilities.ts";
import { predicates } from "../../../flow/text/continuous.ts";
import type { SomeCounters } from "../ir.ts";
import { KEYWORD_COUNTERS, THAT_KIND } from "../ir.ts";

export interface Counters {
  readonly counter: string;
  readonly amount: Amount;
}

/** The unit of an amount that says whether there is a "that kind" to speak of. Without one the card is refused. */
export const KIND_IN_QUESTION = "kind of counter";
export const ONE_OF_THAT_KIND: Counters = { counter: THAT_KIND, amount: thatMuch({ unit: KIND_IN_QUESTION }) };

/** "Two +1/+1 counters", "an additional charge counter". */
export const someOfAKind: Category<Counters> = oneOf<Counters>(
  phrase(t`${count} [additional|more] ${counterKind} counter(s)`, (size, counter) => ({ counter, amount: size })),
  phrase(t`a additional ${count} ${counterKind} counters`, (size, counter) => ({ counter, amount: size })),
  words({
    "(a|another|a additional) counter of that kind": ONE_OF_THAT_KIND,
    "another of those counters": ONE_OF_THAT_KIND,
  }),
  phrase(t`another ${counterKind} counter`, (counter) => ({ counter, amount: 1 })),
  phrase(t`that number of ${counterKind} counters`, (counter) => ({ counter, amount: thatMuch() })),
  phrase(t`a number of [additional] ${counterKind} counters equal to ${amount}`, (counter, size) => ({
    counter,
    amount: size,
  })),
);

const kindBeforeComma: Category<string> = words(Object.fromEntries(KEYWORD_COUNTERS.map((name) => [name, name])));
export const kindAlone = oneOf(kindBeforeComma, words({ "+1/+1": "+1/+1" }));

/** Counters of which a player picks one group. */
export const choiceOfCounters: Category<readonly Counters[]> = oneOf<readonly Counters[]>(
  t`[your choice of] ${list(someOfAKind, "or", 2)}`,
  phrase(t`${count} ${counterKind} counters or ${counterKind} counters`, (size, first, second) =>
    [first, second].map((counter) => ({ counter, amount: size })),
  ),
  phrase(t`[your choice of] a ${list(kindAlone, "or", 2)} counter`, (kinds) =>
    kinds.map((counter) => ({ counter, amount: 1 })),
  ),
  phrase(t`[your choice of] a counter from among ${list(kindAlone, "and|or", 2)}`, (kinds) =>
    kinds.map((counter) => ({ counter, amount: 1 })),
  ),
);

export const put = (on: Selector, group: Counters): Effect => ({ kind: "putCounters", on, ...group });

const holders = oneOf(
  anything,
  phrase(t`each of ${objects}`, (some) => (some.kind === "choose" && factsOf(some).plural ? some : undefined)),
);

const placing = oneOf<readonly Effect[]>(
  phrase(t`${list(someOfAKind, "and")} on ${holders}`, (groups, on) => groups.map((group) => put(on, group))),
  phrase(t`${someOfAKind} on ${holders} and on ${holders}`, (group, first, second) => [
    put(first, group),
    put(second, group),
  ]),
  phrase(t`[a number of] ${counterKind} counters on ${anything} equal to ${amount}`, (counter, on, size) => [
    put(on, { counter, amount: size }),
  ]),
);

type Quantity = Pick<SomeCounters, "amount" | "least">;
const quantity = oneOf<Quantity>(
  phrase(t`${count}`, (size) => ({ amount: size })),
  phrase(t`up to ${count}`, (size) => ({ amount: size, least: 0 })),
  words({
    all: { amount: "all" },
    "any number of": { amount: "all", least: 0 },
    "one or more": { amount: "all", least: 1 },
  }),
);
export const someCounters: Category<SomeCounters> = oneOf<SomeCounters>(
  phrase(t`${quantity} ${opt(counterKind)} counter(s)`, (size, counter) => ({
    ...size,
    ...(counter ? { counter } : {}),
  })),
  phrase(t`a number of ${counterKind} counters equal to ${amount}`, (counter, size) => ({ counter, amount: size })),
);

/** 107.14 */
const energySymbols = phrase(t`${many(words({ "{E}": 1 }), 1)}`, (all) => all.length);
const energy = oneOf<Amount>(energySymbols, t`${count} {E}`, t`an amount of {E} equal to ${amount}`);
const energyPaid = oneOf<Quantity>(
  phrase(t`${energy}`, (size) => ({ amount: size })),
  phrase(t`${energySymbols} for each ${perEach}`, (size, each) => ({ amount: times(size, each) })),
  words({ "any amount of {E}": { amount: "all", least: 0 }, "one or more {E}": { amount: "all", least: 1 } }),
);
const payEnergy = (size: Quantity): Effect => ({ kind: "removeCounters", from: ACTOR, counter: "energy", ...size });

const puttingAsCost = (does: Effect): Cost | undefined =>
  does.kind === "putCounters" ? asCost({ ...does, asCost: true }) : undefined;

function distributed(among: Selector, { counter, amount: size }: Counters, upTo = false): Effect {
  const { slot } = factsOf(among);
  // 601.2d: each target gets at least one.
  const divided =
    slot &&
    said(among, {
      slot: { ...slot, divide: size, ...(upTo && { dividesUpTo: true }), max: slot.max === "any" ? size : slot.max },
    });
  return { kind: "distributeCounters", among: divided ?? among, counter, amount: size };
}

const whoseCounters = oneOf<{ readonly of: Selector; readonly counter?: string }>(
  phrase(t`${its} ${opt(counterKind)} counters`, (of, counter) => ({ of, ...(counter ? { counter } : {}) })),
  phrase(t`(those counters|the same number of each kind of counter|the same number and kind of counters)`, () => ({
    of: pronoun({ wants: "object", plural: false }),
  })),
);

/** "Remove those counters". It means nothing until the condition before it has said which they are. */
const THOSE: Effect<"removeCounters"> = {
  kind: "removeCounters",
  from: pronoun({ wants: "object", done: "counted" }),
  amount: "all",
};

function withThoseCounters<T>(test: Condition, does: T): T | undefined {
  const counted =
    test.kind === "fits" && test.filter.kind === "measures"
      ? { measure: test.filter.measure, of: test.subject }
      : test.kind === "compare" && typeof test.left === "object" && test.left.kind === "measured"
        ? test.left
        : undefined;
  if (counted?.measure.kind !== "counters") return undefined;
  const { measure, of: from } = counted;
  const isThose = (node: Readonly<Record<string, unknown>>): boolean =>
    node.kind === "removeCounters" && node.from === THOSE.from;
  const ifSo = rewrite(does, (node) => (isThose(node) ? { ...node, from, counter: measure.counter } : undefined));
  return ifSo === does ? undefined : ifSo;
}

const comparedWith = ({ comparison, amount: right }: Bound, done: string): Condition => ({
  kind: "compare",
  left: thatMuch({ done }),
  comparison,
  right,
});

const givenCounters = (counter: string | null): string => `given ${counter ?? "any"} counters`;

const putIf = phrase(
  t`${someOfAKind} on ${objects} if ${condition}`,
  (group, on, test): Effect => ({ kind: "if", condition: test, ifSo: put(on, group) }),
);

const KEPT = recalling("kept from sacrifice");

const countersOrEnergy = words({ "(counter|counters|{E})": true });

const takenBy = words({ "remove|removed": "removed", "move|moved": "moved", "pay|paid": "paid" });

export const counterVerbs: Text = [
  rule(effect, t`remove (those counters|all of them|them all|them) [from it]`, () => THOSE),
  rule(sentence, t`if ${condition}, ${sentence}`, (test, does) => {
    const ifSo = withThoseCounters(test, does);
    return ifSo && { kind: "if", condition: test, ifSo };
  }),
  rule(ability, t`when|whenever|at ${event}, if ${condition}, ${body}`, (pattern, test, does) => {
    const settled = withThoseCounters(test, does);
    return settled && { kind: "triggered", text: "", event: pattern, interveningIf: test, body: settled };
  }),
  rule(
    condition,
    t`${howMany} ${countersOrEnergy} is|are|was|were ${words({ removed: "removed", moved: "moved", paid: "paid" })} this way`,
    (limit, _counters, done) => comparedWith(limit, done),
  ),
  rule(condition, t`${howMany} ${counterKind} counter(s) is|are moved this way`, (limit, _kind) =>
    comparedWith(limit, "moved"),
  ),
  rule(condition, t`you ${takenBy} ${howMany} ${countersOrEnergy} this way`, (done, limit, _counters) =>
    comparedWith(limit, done),
  ),
  specific(
    rule(
      sentence,
      t`for each kind of counter on ${anything}, (put another counter of that kind on it|put another counter of that kind on that permanent|give that permanent or player another counter of that kind)`,
      (on) => ({ kind: "matchCounters", on, oneOfEach: true }),
    ),
  ),
  rule(effect, t`give ${players} ${someOfAKind}`, (on, group) => put(on, group)),
  rule(
    effect,
    t`move(s) any number of ${opt(counterKind)} counters from among ${objects} onto ${objects}`,
    (counter, from, to) =>
      factsOf(to).plural
        ? undefined
        : { kind: "moveCounters", from, to, amount: "all", least: 0, ...(counter ? { counter } : {}) },
  ),
  rule(effect, t`put(s) ${list(placing, "and")}`, (all) => simultaneous(flat(all))),
  rule(effect, t`put(s) up to ${count} ${counterKind} counter(s) on ${objects}`, (size, counter, on) => ({
    kind: "putCounters",
    on,
    counter,
    amount: size,
    least: 0,
  })),
  rule(effect, t`put(s) ${choiceOfCounters} on ${objects}`, (groups, on) =>
    factsOf(on).plural || on.kind === "choose"
      ? undefined
      : { kind: "either", options: groups.map((group) => ({ text: group.counter, effect: put(on, group) })) },
  ),
  rule(
    elliptical,
    t`put ${count} of those counters on ${objects}`,
    (size, on) => (before) => (before.kind === "putCounters" ? { ...before, on, amount: size } : undefined),
  ),
  rule(effect, t`get(s) ${someOfAKind}`, (group) => put(ACTOR, group)),
  rule(effect, t`get(s) ${energy}`, (size) => put(ACTOR, { counter: "energy", amount: size })),
  rule(effect, t`distribute(s) ${someOfAKind} among ${objects}`, (group, among) => distributed(among, group)),
  rule(effect, t`put(s) ${whoseCounters} on ${objects}`, (source, on) => ({ kind: "matchCounters", on, ...source })),
  rule(effect, t`double(s) the number of ${counterKind} counters on ${anything}`, (counter, on) =>
    citing(
      {
        kind: "matchCounters",
        on,
        counter,
      },
      "701.10e",
    ),
  ),
  rule(effect, t`double(s) the number of each kind of counter on ${anything}`, (on) =>
    citing({ kind: "matchCounters", on }, "701.10e"),
  ),
  outcome("putCounters", ({ counter }) => ({
    amount: "counters",
    done: [givenCounters(null), givenCounters(counter)],
  })),
  outcome("moveCounters", () => ({ amount: "counters", done: "moved" })),

  rule(effect, t`remove(s) ${someCounters} from ${holders}`, (some, from) => ({
    kind: "removeCounters",
    from,
    ...some,
  })),
  rule(effect, t`remove(s) ${someCounters} from among ${objects}`, (some, from) => ({
    kind: "removeCounters",
    from,
    among: true,
    ...some,
  })),
  rule(effect, t`lose(s) ${someCounters}`, (some) => ({ kind: "removeCounters", from: ACTOR, ...some })),
  rule(effect, t`move(s) ${someCounters} from ${objects} onto|to ${objects}`, (some, from, to) =>
    factsOf(to).plural && !factsOf(to).bare ? undefined : { kind: "moveCounters", from, to, ...some },
  ),
  rule(effect, t`put(s) ${someOfAKind} on ${objects} and sacrifice(s) the rest`, (group, one) => {
    if (one.kind !== "choose" || !contains(one.filter, ({ kind }) => kind === "controlledBy")) return undefined;
    const rest = each(allOf(one.filter, not(asFilter(KEPT))));
    return inOrder(put({ kind: "bind", name: KEPT.name, of: one }, group), { kind: "sacrifice", objects: rest });
  }),
  // Each has a duration of its own.
  rule(rider, t`each of those creatures ${predicates} for as long as it has ${feature}`, (says, filter) => (before) => {
    const one = recalling("each one kept");
    const effects = contains(before, ({ name }) => name === KEPT.name) ? says(one) : undefined;
    const lasts: Duration = { lasts: "while", condition: { kind: "still", subject: one, filter } };
    return (
      effects && inOrder(before, { kind: "forEach", of: KEPT, name: one.name, effect: continuous(effects, lasts) })
    );
  }),
  rule(payment, t`${energyPaid}`, (size) => asCost(payEnergy(size))),
  rule(effect, t`pay(s) ${energyPaid}`, (size) => ({ kind: "pay", cost: asCost(payEnergy(size)) })),
  rule(amount, t`the amount of {E} paid this way`, () => thatMuch({ done: "paid" })),
  rule(perEach, t`{E} paid this way`, () => thatMuch({ done: "paid" })),
  rule(amount, t`the amount of {E} you have`, () => ({
    kind: "measured",
    measure: { kind: "counters", counter: "energy" },
    of: { kind: "you" },
    take: "total",
  })),
  outcome("removeCounters", ({ counter }) => ({ done: counter === "energy" ? "paid" : "removed", amount: "counters" })),
  payable("removeCounters"),
  rule(costPart, t`${imperative}`, puttingAsCost),
  rule(
    effect,
    t`distribute(s) up to ${someOfAKind} among ${objects}`,
    (group, among) => factsOf(among).slot && distributed(among, group, true),
  ),
  // A loyalty symbol as an instruction, and not as a cost.
  rule(clause, t`${bracket("[")} ${signed} ${bracket("]")}`, (_open, change, _close) =>
    typeof change !== "number"
      ? undefined
      : change > 0
        ? put(SELF, { counter: "loyalty", amount: change })
        : { kind: "removeCounters", from: SELF, counter: "loyalty", amount: -change },
  ),
  rule(condition, t`you put ${counterKind} counters on ${some} this way`, (counter, { size, filter }) =>
    thereAre(size, fitting(givenCounters(counter), filter, true, true)),
  ),
  rule(costPhrase, t`${effect}`, puttingAsCost),
  rule(object, t`each ${singular} that had [a] ${opt(counterKind)} counter(s) put on it this way`, (noun, counter) =>
    fitting(givenCounters(counter), noun, true, true),
  ),
  rule(perEach, t`${number} ${counters} removed this way`, (by, what) =>
    by > 1 && what ? { kind: "quotient", of: thatMuch({ done: "removed" }), by, round: "down" } : undefined,
  ),
  rule(perEach, t`${counters} among ${playersNoun}`, (what, who) => measured(what, each(who))),
  rule(effect, t`put(s) ${list(putIf, "and", 2)}`, simultaneous),
  rule(effect, t`put(s) ${someOfAKind} and ${choiceOfCounters} on ${objects}`, (sure, groups, on) =>
    factsOf(on).plural || on.kind === "choose"
      ? undefined
      : {
          kind: "either",
          options: groups.map((group) => ({
            text: group.counter,
            effect: simultaneous([put(on, sure), put(on, group)]),
          })),
        },
  ),
  rule(effect, t`put(s) ${someOfAKind} on ${objects} or remove(s) one from it`, (group, on) =>
    factsOf(on).plural || on.kind === "choose"
      ? undefined
      : {
          kind: "either",
          options: [
            { text: "put", effect: put(on, group) },
            { text: "remove", effect: { kind: "removeCounters", from: on, counter: group.counter, amount: 1 } },
          ],
        },
  ),
  rule(effect, t`remove(s) all but ${number} ${counterKind} counter(s) from ${objects}`, (kept, counter, from) =>
    factsOf(from).plural || from.kind === "choose"
      ? undefined
      : {
          kind: "removeCounters",
          from,
          counter,
          amount: { kind: "sum", of: [measured({ kind: "counters", counter }, from), -kept] },
        },
  ),
  rule(effect, t`get(s) half x ${counterKind} counters ${rounding}`, (counter, round) =>
    put(ACTOR, { counter, amount: { kind: "quotient", of: X, by: 2, round } }),
  ),
  rule(effect, t`move(s) a counter of each kind not on ~ from ${objects} onto ~`, (from) => ({
    kind: "moveCounters",
    from,
    to: SELF,
    amount: 1,
    ofLackingKinds: true,
  })),
  rule(
    rider,
    t`this ability can't cause ${amount} to be greater than ${number}`,
    (total, upToTotal) => (before) =>
      amend(before, "putCounters", (found) =>
        canonical(total) === canonical(measured({ kind: "counters", counter: found.counter }, found.on))
          ? { ...found, upToTotal }
          : undefined,
      ),
  ),
  rule(staticAbility, t`counters remain on ~ as it moves to any zone other than ${place}`, ({ zones }) =>
    withEffects([{ kind: "keepsCounters", exceptTo: zones }], { zones: ZONES }),
  ),
  rule(effect, t`double the number of each kind of counter you have`, () =>
    citing({ kind: "matchCounters", on: YOU }, "701.10e"),
  ),
  rule(perEach, t`${counters} among ${playersNoun} and ${plural}`, (what, who, filter) =>
    measured(what, each(anyOf(who, filter))),
  ),
  rule(costPart, t`remove ${list(someOfAKind, "or", 2)} from ${objects}`, (groups, from) =>
    asCost({
      kind: "either",
      options: groups.map((group) => ({
        text: group.counter,
        effect: { kind: "removeCounters", from: unplace(from), ...group },
      })),
    }),
  ),
  rule(staticSentence, t`~ can't have more than ${number} ${counterKind} counters on it|him|her`, (most, counter) => [
    { kind: "mostCounters", counter, most },
  ]),
  // 601.2b: a number that the targets depend on is announced before they are chosen, as an X is.
  rule(ability, t`${cost}, remove one or more ${counterKind} counters from ~: ${body}`, (first, counter, does) => {
    const isRemoved = (node: object): boolean =>
      factsOf(node).pronoun?.wants === "amount" && factsOf(node).pronoun?.done === "removed";
    if (!contains(does, (node) => contains(factsOf(node).slot, isRemoved)) || mentionsX([first, does]))
      return undefined;
    const paid = [...first, ...asCost({ kind: "removeCounters", from: SELF, counter, amount: X })];
    return {
      kind: "activated",
      text: "",
      cost: paid,
      leastX: 1,
      body: rewrite(does, (node) => (isRemoved(node) ? X : undefined)),
    };
  }),
];
