/** Every verb in the past tense (608.2i): "if you surveilled this turn", "for each creature that died this turn". */

import type { AmountNode } from "../../ir/amount.ts";
import { happenedThisTurn, IS_YOU, timesThisTurn, YOU_CONTROL } from "../../ir/build.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Filter } from "../../ir/filter.ts";
import { allOf, IS_SELF } from "../../ir/filter.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { type Selector, YOU } from "../../ir/selector.ts";
import {
  afterObject,
  alternatives,
  anObject,
  anyOf,
  asFilter,
  type Bound,
  type Category,
  category,
  condition,
  description,
  type EventOf,
  eventsFor,
  fitsFrame,
  history,
  list,
  measure,
  not,
  objectVerbPhrase,
  oneOf,
  perEach,
  phrase,
  playerState,
  playerVerbPhrase,
  plural,
  postModifier,
  rule,
  singular,
  type Text,
  t,
  transitiveVerb,
  type Verb,
  type VerbPhrase,
  words,
  zonesOf,
} from "../../oracle/index.ts";
import type { Form } from "../../oracle/inflection.ts";
import { measured, simpleAmount } from "../../oracle/nouns/amounts.ts";
import { AT_LEAST_ONE, compare, negated, some } from "../../oracle/nouns/conditions.ts";
import { holder } from "../../oracle/nouns/players.ts";
import { endsWith } from "../../oracle/nouns/verb-objects.ts";
import { trait } from "../nouns/traits/text.ts";
import { suchThat, THIS_ONE, whichTurn } from "../triggers/looking-back.ts";

type Occurred = AmountNode<"occurred">;

/** How often an event happened in some time. Undefined if there is no event, or that can't be told of it. */
export type Within = (event: Pattern | undefined) => Occurred | undefined;
/** "This turn", "this combat". */
export const period = category<Within>("period");

/** "You've", "an opponent": who did it, before a verb in the past tense. */
export const doer = oneOf<Selector>(words({ "you've": YOU }), holder);

const withoutGrouping = (event: Pattern | undefined): Pattern | undefined =>
  event?.kind === "oneOrMore" ? event.of : event;

function atAll(event: Pattern | undefined, within: Within): Condition | undefined {
  const times = within(withoutGrouping(event));
  return times && compare(times, AT_LEAST_ONE);
}

/** Whether it happened to so many objects, each counted once however often it happened to it. */
function toSoMany(verb: Verb, times: Occurred | undefined, size: Bound): Condition | undefined {
  if (!times) return undefined;
  const isAnyOrNone = size.amount === (size.comparison === ">=" ? 1 : 0);
  if (verb.makesNewObject || isAnyOrNone) return compare(times, size);
  if (times.when !== "this turn" && times.when !== "last turn") return compare({ ...times, take: "objects" }, size);
  return compare({ ...times, event: { kind: "nthThisTurn", of: times.event, nth: 1, per: "object" } }, size);
}

const inPast = <Event>(verbs: Category<VerbPhrase<Event>>, ...forms: readonly Form[]): Category<VerbPhrase<Event>> =>
  phrase(t`${verbs}`, (read) => (fitsFrame(read, "past", ...forms) ? read : undefined));
const playerDid = alternatives(eventsFor("past", playerVerbPhrase, "past", "participle"));
const didTo = inPast(transitiveVerb, "past", "participle");
const objectDid = inPast(objectVerbPhrase, "past");
/** Those that can still be said of the object as it is now. */
const ownPast = (form: Form): Category<EventOf> =>
  phrase(t`${inPast(objectVerbPhrase, form)}`, (read) =>
    read.verb.makesNewObject || !fitsFrame(read, "history", form) ? undefined : read.event,
  );
/** Those that are gone by now, as after "creature that" or just "cards". */
const gone = phrase(t`${oneOf(t`that ${objectDid}`, inPast(objectVerbPhrase, "afterNoun"))}`, ({ verb, event }) =>
  verb.makesNewObject ? event : undefined,
);

const asDescription = (test: Condition | undefined): Filter | undefined => test && suchThat(test);

export const ENTERED_AS_YOURS = suchThat(happenedThisTurn({ kind: "enters", object: allOf(THIS_ONE, YOU_CONTROL) }));
const CAME_TO_YOU = anyOf(
  ENTERED_AS_YOURS,
  suchThat(happenedThisTurn({ kind: "gainsControl", object: THIS_ONE, player: IS_YOU })),
);

const deedThisTurn = oneOf<Filter>(
  phrase(t`${ownPast("plain")}`, (event) => {
    const pattern = event(THIS_ONE);
    return pattern && suchThat(happenedThisTurn(pattern));
  }),
  words({ enter: { kind: "arrived" }, "come under your control": CAME_TO_YOU }),
);

export const pastTense: Text = [
  rule(period, t`${whichTurn}`, (when) => (event) => event && { kind: "occurred", event, when, take: "events" }),

  rule(perEach, t`${trait} among ${plural} ${doer} ${didTo} this turn`, (of, object, player, read) => {
    const event =
      read.verb.makesNewObject && endsWith(read, "") && zonesOf(object)[0] !== "stack"
        ? read.event(asFilter(player), object)
        : undefined;
    return event && { kind: "variety", trait: of, among: { kind: "involved", event, when: "this turn" } };
  }),
  rule(condition, t`~ or another ${singular} ${objectDid} ${period}`, (filter, { event }, within) =>
    atAll(event(anyOf(IS_SELF, filter)), within),
  ),
  rule(playerState, t`${playerDid} ${period}`, (event, within) => (player) => atAll(event(asFilter(player)), within)),
  rule(
    playerState,
    t`${eventsFor("past", playerVerbPhrase, "pastNegative")} ${period}`,
    (event, within) => (player) => {
      const test = atAll(event(asFilter(player)), within);
      return test && negated(test);
    },
  ),
  rule(perEach, t`time(s) ${doer} ${playerDid} ${period}`, (player, event, within) => within(event(asFilter(player)))),

  rule(
    playerState,
    t`${inPast(transitiveVerb, "past", "participle", "pastNegative")} [both] ${list(some, "and")} ${afterObject} ${period}`,
    (read, all, after, within) => (player) => {
      const tests = all.map(({ size, filter }) =>
        toSoMany(read.verb, within(read.event(asFilter(player), filter)), size),
      );
      if (!endsWith(read, after) || !tests.every((test) => test !== undefined)) return undefined;
      const [only, another] = tests;
      const test: Condition = only && !another ? only : { kind: "and", of: tests };
      return read.forms.includes("pastNegative") ? negated(test) : test;
    },
  ),
  rule(perEach, t`${description} ${doer} ${didTo} ${afterObject} ${period}`, (object, player, read, after, within) =>
    read.verb.makesNewObject && endsWith(read, after) ? within(read.event(asFilter(player), object)) : undefined,
  ),
  rule(postModifier, t`${doer} ${didTo} ${afterObject} ${period}`, (player, read, after, within) =>
    read.verb.makesNewObject || !endsWith(read, after)
      ? undefined
      : asDescription(atAll(read.event(asFilter(player), THIS_ONE), within)),
  ),

  rule(history, t`${alternatives(ownPast("past"))} ${period}`, (event, within) =>
    asDescription(atAll(event(THIS_ONE), within)),
  ),
  rule(history, t`${ownPast("pastNegative")} ${period}`, (event, within) => {
    const filter = asDescription(atAll(event(THIS_ONE), within));
    return filter && not(filter);
  }),
  rule(condition, t`${some} ${objectDid} ${period}`, ({ size, filter }, { verb, event }, within) =>
    toSoMany(verb, within(withoutGrouping(event(filter))), size),
  ),
  rule(
    simpleAmount,
    t`the ${words({ greatest: "greatest", total: "total" })} ${measure} among|of ${plural} ${doer} ${didTo} ${whichTurn}`,
    (take, what, object, player, read, when) => {
      const event = read.verb.makesNewObject && endsWith(read, "") ? read.event(asFilter(player), object) : undefined;
      return event && zonesOf(object).join() === "stack" && what.kind === "manaValue"
        ? measured(what, { kind: "involved", event, when }, take)
        : undefined;
    },
  ),
  rule(perEach, t`${description} ${gone} ${period}`, (subject, event, within) => within(event(subject))),
  rule(perEach, t`time(s) ${anObject} ${ownPast("past")} ${period}`, (subject, event, within) =>
    within(event(subject)),
  ),
  // Only an ability that is at work in the turn that it speaks of says this.
  rule(period, t`that turn`, () => (event) => event && timesThisTurn(event)),
  rule(history, t`has|have ${alternatives(ownPast("participle"))} ${period}`, (event, within) =>
    asDescription(atAll(event(THIS_ONE), within)),
  ),
  rule(history, t`didn't ${list(deedThisTurn, "or", 2)} this turn`, (deeds) => not(anyOf(...deeds))),
  rule(history, t`came under your control this turn`, () => CAME_TO_YOU),
  rule(condition, t`a ${singular} and a ${singular} ${objectDid} ${period}`, (first, second, { event }, within) => {
    const [one, another] = [first, second].map((subject) => atAll(event(subject), within));
    return one && another && { kind: "and", of: [one, another] };
  }),
];
