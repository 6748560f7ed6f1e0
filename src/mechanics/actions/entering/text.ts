/** 614.1c, 614.1d: how a permanent enters. */

import type { Ability } from "../../../ir/ability.ts";
import { gain, IS_YOU, modify, triggered, YOU_CONTROL } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { INDEFINITELY, THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Replacement, Static } from "../../../ir/static.ts";
import {
  abilities,
  ability,
  amount,
  bound,
  type Category,
  clause,
  condition,
  contains,
  continuous,
  counterKind,
  duration,
  event,
  factsOf,
  list,
  measure,
  modification,
  not,
  objects,
  oneOf,
  opt,
  perEach,
  phrase,
  placedAs,
  plural,
  postModifier,
  pronoun,
  rule,
  sentences,
  staticSentence,
  statics,
  type Text,
  t,
  times,
  worded,
  words,
} from "../../../oracle/index.ts";
import { negated, objectState } from "../../../oracle/nouns/conditions.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { hasTarget } from "../../../oracle/tree.ts";
import { newCharacteristics } from "../../continuous/types/characteristics.ts";
import { predicates } from "../../flow/text/continuous.ts";
import { passage, plain } from "../../flow/text/sentences.ts";
import { substituted, whereXIs, withDefinitions } from "../../flow/text/variables.ts";
import { type Counters, choiceOfCounters, kindAlone, someOfAKind } from "../counters/text/verbs.ts";
import { enteringAs } from "../zone-changes/events.ts";
import "./ir.ts";

const withCounters = (group: Counters): Replacement => ({ kind: "entersWithCounters", ...group });
const TAPPED: Replacement = { kind: "entersTapped" };

function inTurn(changes: readonly Replacement[]): Replacement {
  return changes.length === 1 && changes[0]
    ? changes[0]
    : { kind: "inTurn", parts: changes.map((change) => ({ change })) };
}

const onIt = "on it|them|him|her";
const counterGroups = oneOf<readonly Replacement[]>(
  phrase(t(["", onIt], list(someOfAKind, "and")), (all) => all.map(withCounters)),
  phrase(t(["", `${onIt} for each`, ""], someOfAKind, perEach), (group, each) => [
    withCounters({ ...group, amount: times(group.amount, each) }),
  ]),
  phrase(
    t(["(a number of|a number of additional)", `counters ${onIt} equal to`, ""], counterKind, amount),
    (counter, size) => [withCounters({ counter, amount: size })],
  ),
  phrase(t`your choice of two different counters on it|him|her from among ${list(kindAlone, "and", 2)}`, (kinds) => {
    const pairs = kinds.flatMap((first, at) => kinds.slice(at + 1).map((second) => [first, second]));
    const options = pairs.map((pair) => ({
      text: pair.join(" and "),
      change: inTurn(pair.map((counter) => withCounters({ counter, amount: 1 }))),
    }));
    return [{ kind: "oneOf", options }];
  }),
  phrase(t(["", onIt], choiceOfCounters), (all) => [
    { kind: "oneOf", options: all.map((group) => ({ text: group.counter, change: withCounters(group) })) },
  ]),
);
export const allCounters = phrase(t`${list(counterGroups, "and|plus")}`, (all) => all.flat());

const state = words<Replacement>({
  tapped: TAPPED,
  untapped: { kind: "entersUntapped" },
  prepared: { kind: "entersPrepared" },
});

/** After "enters". */
export const wayOfEntering: Category<Replacement> = oneOf<Replacement>(
  phrase(t`${list(state, "and")}`, inTurn),
  phrase(t`with ${allCounters}`, inTurn),
  phrase(t`with ${allCounters} and as ${newCharacteristics}`, (counters, changes) =>
    inTurn([...counters, { kind: "entersChanged", changes, duration: INDEFINITELY }]),
  ),
  phrase(t`${state} [and] with ${allCounters}`, (first, changes) => inTurn([first, ...changes])),
);

const withAbilities = phrase(t`${abilities}`, (gained): Replacement => {
  const effects: Static[] = modify(SELF, gain(gained));
  return { kind: "first", effect: continuous(effects, INDEFINITELY) };
});

/** What only a permanent's own ability says. */
const ownWayOfEntering = oneOf<Replacement>(
  wayOfEntering,
  phrase(t`with ${allCounters} and with ${withAbilities}`, (changes, gained) => inTurn([...changes, gained])),
  phrase(t`with ${withAbilities} and with ${allCounters}`, (gained, changes) => inTurn([gained, ...changes])),
);

function entering(object: Filter, change: Replacement, test?: Condition): Static[] {
  return [{ kind: "replace", event: { kind: "enters", object }, with: change, ...(test ? { condition: test } : {}) }];
}

const pointsBack = (tree: unknown): boolean =>
  contains(
    tree,
    (node) =>
      factsOf(node).pronoun?.done !== undefined || ["amount", "player"].includes(factsOf(node).pronoun?.wants ?? ""),
  );

const self = phrase(t`${objects}`, (it) => (it.kind === "self" ? it : undefined));
const itEnters = t`(it|he|she|~) enter(s) ${ownWayOfEntering}`;

const withLastingChange = phrase(t`${wayOfEntering} and ${modification} ${opt(duration)}`, (first, changes, lasts) =>
  inTurn([first, { kind: "entersChanged", changes, duration: lasts ?? INDEFINITELY }]),
);

/** After "enters", said of what a spell will become. */
export const laterWayOfEntering: Category<Replacement> = oneOf(wayOfEntering, withLastingChange);

/** After "enters", said of a spell that has been mentioned. */
export const enteringLater: Category<Effect> = placedAs(
  "instruction",
  phrase(
    t`${laterWayOfEntering}`,
    (change): Effect => ({
      kind: "willEnter",
      spell: pronoun({ wants: "object", plural: false, noun: { kind: "spell" } }),
      change,
    }),
  ),
);

const enteringAfterCast = (before: readonly Effect[], change: Replacement): Ability =>
  triggered(
    { kind: "casts", player: IS_YOU, spell: IS_SELF },
    inOrder(...before, { kind: "willEnter", spell: SELF, change }),
  );

/** A condition on each permanent that enters. */
const ofWhatEnters = oneOf<Filter>(phrase(t`its ${measure} is ${bound}`, measures), t`it ${objectState}`);

export const enteringRules: Text = [
  rule(clause, t`that (creature|permanent|artifact|planeswalker) enters ${enteringLater}`, (does) => does),
  rule(ability, t`when|whenever ${event}, ${oneOf(t`it enters ${enteringLater}`)}`, (pattern, effect) =>
    pattern.kind === "casts" ? triggered(pattern, effect) : undefined,
  ),
  rule(staticSentence, t`${self} enter(s) ${wayOfEntering} and ${predicates}`, (it, change, says) => {
    const more = says(it);
    return more?.every(({ kind }) => kind === "doesNotUntap")
      ? [...entering({ kind: "is", of: it }, change), ...more]
      : undefined;
  }),
  rule(staticSentence, t`you may have ~ enter tapped. if you do, ${sentences}`, (effect) => [
    {
      kind: "replace",
      event: { kind: "enters", object: IS_SELF },
      with: inTurn([TAPPED, { kind: "first", effect }]),
      optional: true,
    },
  ]),
  rule(staticSentence, t`${self} enter(s) ${ownWayOfEntering}`, (it, change) =>
    entering({ kind: "is", of: it }, change),
  ),
  rule(staticSentence, t`${self} enter(s) ${ownWayOfEntering} if ${condition}`, (it, change, test) =>
    entering({ kind: "is", of: it }, change, test),
  ),
  rule(staticSentence, t`${self} enter(s) ${ownWayOfEntering} unless ${condition}`, (it, change, test) =>
    entering({ kind: "is", of: it }, change, negated(test)),
  ),
  rule(staticSentence, t`if ${condition}, ${oneOf(itEnters)}`, (test, change) => entering(IS_SELF, change, test)),
  rule(
    staticSentence,
    t`as ${self} enters, ${sentences}. if ${condition}, ${oneOf(itEnters)}`,
    (it, effect, test, change) =>
      hasTarget(effect)
        ? undefined
        : entering(
            { kind: "is", of: it },
            {
              kind: "inTurn",
              parts: [{ change: { kind: "first", effect: withDefinitions(effect) } }, { condition: test, change }],
            },
          ),
  ),
  rule(
    staticSentence,
    t`for each kind of counter on ${self}, ${objects} enters with a counter of that kind on it`,
    (of, all) => (all.kind === "each" ? entering(all.filter, { kind: "entersWithKindsOn", of }) : undefined),
  ),
  rule(
    staticSentence,
    t`as ${self} enters, ${sentences}. ${words({ "it|he|she": true, "~": false })} enters ${ownWayOfEntering}`,
    (it, effect, isPronoun, change) =>
      // Without a word that points back, the two sentences are read as two abilities.
      hasTarget(effect) || !(isPronoun || pointsBack(change))
        ? undefined
        : entering({ kind: "is", of: it }, inTurn([{ kind: "first", effect: withDefinitions(effect) }, change])),
  ),
  rule(
    staticSentence,
    t`as ${self} enters, ${sentences}. ~ enters ${ownWayOfEntering} unless ${condition}`,
    (it, effect, change, test) =>
      hasTarget(effect) || !pointsBack(test)
        ? undefined
        : entering(
            { kind: "is", of: it },
            { kind: "inTurn", parts: [{ change: { kind: "first", effect } }, { condition: negated(test), change }] },
          ),
  ),
  // What is entering is not on the battlefield yet (614.12).
  rule(postModifier, t`you already control`, () => YOU_CONTROL),
  rule(statics, t`${objects} enter(s) ${wayOfEntering}`, (all, change) => {
    const parts = all.kind === "union" ? all.of : [all];
    const filters = parts.flatMap((part) => (part.kind === "each" ? [part.filter] : []));
    const [only] = filters;
    if (!only || filters.length < parts.length) return undefined;
    return entering(filters.length === 1 ? only : { kind: "or", of: filters }, change);
  }),
  enteringAs("tapped", { kind: "tapped" }),
  enteringAs("untapped", not({ kind: "tapped" })),
  rule(
    staticSentence,
    t`${objects} enter(s) ${wayOfEntering} if ${ofWhatEnters} ${opt(t`. otherwise, it enters ${wayOfEntering}`)}`,
    (all, ifSo, filter, otherwise) =>
      all.kind === "each"
        ? [
            ...entering(allOf(all.filter, filter), ifSo),
            ...(otherwise ? entering(allOf(all.filter, not(filter)), otherwise) : []),
          ]
        : undefined,
  ),
  rule(
    clause,
    t`the next time one or more ${plural} enter ${duration}, each enters ${wayOfEntering}`,
    (object, lasts, of) => continuous(entering(object, { kind: "once", of }), lasts),
  ),
  rule(ability, t`when you cast ~, ${passage}. ~ enters ${wayOfEntering}, where x is ${amount}`, (before, way, x) => {
    const change = substituted(whereXIs(way, x));
    return change && enteringAfterCast(before, change);
  }),
  rule(
    plain,
    t`when ${event} this turn, ${worded(oneOf(t`it enters ${enteringLater}`))}`,
    (event, { value: effect, text }) =>
      event.kind === "casts"
        ? {
            kind: "delayed",
            ability: triggered(event, effect, { text }),
            duration: THIS_TURN,
            once: true,
          }
        : undefined,
  ),
  rule(ability, t`when you cast ~, ${passage}. ~ enters ${wayOfEntering}`, (before, change) =>
    pointsBack(change) ? enteringAfterCast(before, change) : undefined,
  ),
  rule(
    staticSentence,
    t`as ${self} enters, ${sentences}. ~ enters ${ownWayOfEntering}, where x is ${amount}`,
    (it, effect, way, x) => {
      const change = substituted(whereXIs(way, x));
      return change && pointsBack(x) && !hasTarget(effect)
        ? entering({ kind: "is", of: it }, inTurn([{ kind: "first", effect: withDefinitions(effect) }, change]))
        : undefined;
    },
  ),
];
