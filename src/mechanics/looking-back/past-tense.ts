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
  allOrNone,
  alternatives,
  anObject,
  anyOf,
  asFilter,
  type Bound,
  bound,
  CANDIDATE,
  type Category,
  category,
  condition,
  description,
  type EventOf,
  each,
  eventsFor,
  factsOf,
  fitsFrame,
  history,
  howMany,
  list,
  many,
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
import { AT_LEAST_ONE, compare, negated, type Some, some } from "../../oracle/nouns/conditions.ts";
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

/** What a player has done, without its time: "gained life", "cast two or more spells". */
export type Deed = (player: Filter, within: Within) => Condition | undefined;

function joined(kind: "and" | "or", tests: readonly (Condition | undefined)[]): Condition | undefined {
  const of = allOrNone(tests);
  return of && (of.length === 1 ? of[0] : { kind, of });
}

const deedIn = (...forms: readonly Form[]): Category<Deed> =>
  oneOf<Deed>(
    phrase(
      t`${eventsFor("past", playerVerbPhrase, ...forms)}`,
      (event): Deed =>
        (player, within) =>
          atAll(event(player), within),
    ),
    phrase(
      t`${inPast(transitiveVerb, ...forms)} [both] ${list(some, "and")} ${afterObject}`,
      (read, all, after): Deed | undefined =>
        endsWith(read, after)
          ? (player, within) =>
              joined(
                "and",
                all.map(({ size, filter }) => toSoMany(read.verb, within(read.event(player, filter)), size)),
              )
          : undefined,
    ),
  );

/** Mechanics add those whose words are no verb's. */
export const deed = category<Deed>("deed");

/** After "didn't" or "haven't", the later verbs of a list go without it. */
const omitted = phrase(t`${deedIn("pastNegative")} ${many(t`or ${deedIn("plain", "participle")}`)}`, (first, more) => [
  first,
  ...more,
]);

/** A whole clause without its time: "you gained life", "two or more creatures died". */
const happening = oneOf<(within: Within) => Condition | undefined>(
  phrase(t`you ${deed}`, (did) => (within: Within) => did(IS_YOU, within)),
  phrase(t`${some} ${objectDid}`, (subject, read) => (within: Within) => happenedTo(subject, read, within)),
);

const happenedTo = ({ size, filter }: Some, { verb, event }: VerbPhrase, within: Within): Condition | undefined =>
  toSoMany(verb, within(withoutGrouping(event(filter))), size);

/** The objects that have gone somewhere, as they last were: "spells you've cast this turn", "creatures that died this turn". */
const involved = phrase(
  t`${oneOf(
    phrase(t`${plural} ${doer} ${didTo}`, (object, player, read) =>
      endsWith(read, "") ? read.event(asFilter(player), object) : undefined,
    ),
    phrase(t`${plural} ${gone}`, (object, event) => event(object)),
  )} ${whichTurn}`,
  (event, when): Selector | undefined =>
    event.kind === "moves" || event.kind === "casts" ? { kind: "involved", event, when } : undefined,
);

const take = words({ "greatest|highest": "greatest", "least|lowest": "least", total: "total" });

export const pastTense: Text = [
  rule(period, t`${whichTurn}`, (when) => (event) => event && { kind: "occurred", event, when, take: "events" }),

  rule(perEach, t`${trait} among ${involved}`, (of, among) => ({ kind: "variety", trait: of, among })),
  rule(
    perEach,
    t`${trait} among ${plural} ${oneOf(
      t`and|and/or ${involved}`,
      phrase(t`and/or ${plural}`, (more) =>
        zonesOf(more).length > 0 && factsOf(more).modified ? each(more) : undefined,
      ),
    )}`,
    (of, filter, more) =>
      factsOf(filter).modified
        ? { kind: "variety", trait: of, among: { kind: "union", of: [each(filter), more] } }
        : undefined,
  ),
  rule(deed, t`${playerDid} ${howMany} times`, (event, size) => (player, within) => {
    const times = within(event(player));
    return times && compare(times, size);
  }),
  rule(deed, t`${didTo} ${plural} with total mana value ${bound}`, (read, object, size) => (player, within) => {
    const { event, when } = within(read.event(player, object)) ?? {};
    const isKept = event?.kind === "moves" || event?.kind === "casts";
    return isKept && when && endsWith(read, "")
      ? compare(measured({ kind: "manaValue" }, { kind: "involved", event, when }), size)
      : undefined;
  }),
  rule(simpleAmount, t`the ${take} ${measure} among|of ${involved}`, (which, what, among) =>
    measured(what, among, which),
  ),
  rule(
    simpleAmount,
    t`the greatest number of ${plural} ${holder} ${didTo} ${period}`,
    (object, among, read, within) => {
      const of =
        read.verb.makesNewObject && endsWith(read, "") ? within(read.event(asFilter(CANDIDATE), object)) : undefined;
      return of && factsOf(among).indefinite ? { kind: "extreme", of, among, take: "greatest" } : undefined;
    },
  ),
  rule(deed, t`${deedIn("past", "participle")}`, (did) => did),
  rule(
    playerState,
    t`${list(deed, "and")} ${period}`,
    (all, within) => (player) =>
      joined(
        "and",
        all.map((did) => did(asFilter(player), within)),
      ),
  ),
  rule(
    playerState,
    t`${list(deed, "or", 2)} ${period}`,
    (all, within) => (player) =>
      joined(
        "or",
        all.map((did) => did(asFilter(player), within)),
      ),
  ),
  rule(playerState, t`${omitted} ${period}`, (all, within) => (player) => {
    const test = joined(
      "or",
      all.map((did) => did(asFilter(player), within)),
    );
    return test && negated(test);
  }),
  rule(condition, t`~ or another ${singular} ${objectDid} ${period}`, (filter, { event }, within) =>
    atAll(event(anyOf(IS_SELF, filter)), within),
  ),
  rule(perEach, t`time(s) ${doer} ${playerDid} ${period}`, (player, event, within) => within(event(asFilter(player)))),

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
  rule(condition, t`${list(some, "and")} ${objectDid} ${period}`, (all, read, within) =>
    joined(
      "and",
      all.map((subject) => happenedTo(subject, read, within)),
    ),
  ),
  rule(
    condition,
    t`${happening} ${words({ and: "and", or: "or" })} ${happening} ${period}`,
    (first, kind, second, within) => joined(kind, [first(within), second(within)]),
  ),
  rule(history, t`${ownPast("pastNegative")} ${period}`, (event, within) => {
    const filter = asDescription(atAll(event(THIS_ONE), within));
    return filter && not(filter);
  }),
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
];
