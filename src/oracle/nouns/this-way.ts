/** Conditions about what an earlier instruction came to. */

import type { AmountNode } from "../../ir/amount.ts";
import { CANDIDATE, controlledBy, not, ownedBy } from "../../ir/build.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Filter } from "../../ir/filter.ts";
import { allOf } from "../../ir/filter.ts";
import { type Selector, YOU } from "../../ir/selector.ts";
import { description, objects, participle, perEach, playerModifier, playerState, plural } from "../categories.ts";
import { list, oneOf, opt, phrase, words } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import type { Form } from "../inflection.ts";
import { type Category, category, rule, t } from "../rule.ts";
import { type Doer, didSo, pronoun, said, thatMuch } from "../said.ts";
import { objectVerbPhrase, playerVerbPhrase, transitiveVerb, type Verb, type VerbPhrase } from "../verbs.ts";
import { countOf } from "./amounts.ts";
import { AT_LEAST_ONE, compare, fits, negated, type Some, simpleCondition, some, thereAre } from "./conditions.ts";
import { stillTrue } from "./objects.ts";

export const anyoneDid = <T extends Condition | Filter = Condition>(node: T): T =>
  said(node, { pronoun: { wants: "outcome", ofSeveral: true } });

/** The participle of a verb that is said in the present or the past. */
const doneBy = <Event>(
  verbs: Category<VerbPhrase<Event>>,
  ...forms: readonly Form[]
): Category<Verb & { done: string }> =>
  phrase(t`${verbs}`, ({ verb, forms: read }) =>
    verb.done && !verb.after && read.some((form) => forms.includes(form)) ? { ...verb, done: verb.done } : undefined,
  );
const subject = words({ you: "you", "(they|that player)": "another player" });

function wasCarriedOut({ done, unit }: Verb & { done: string }, by?: Doer): Condition {
  if (!unit) return said<Condition>({ kind: "did", name: "" }, { pronoun: { wants: "outcome", done, by } });
  return {
    kind: "compare",
    left: said<AmountNode>({ kind: "recalled", name: "" }, { pronoun: { wants: "amount", unit, done, by } }),
    comparison: ">",
    right: 0,
  };
}

/** What was done to objects: its participle, and what the words after them add. */
interface Deed {
  readonly done: string;
  readonly also: readonly Filter[];
}

/** "To your hand", "onto the battlefield": where "put" or "return" took something. */
export const whereTo = category<Deed>("where to");

/** A verb that moves things is known by where they went. */
function deedOf(done: string | undefined, where: Deed | null): Deed | undefined {
  if (!where) return done ? { done, also: [] } : undefined;
  return done === "put" || done === "returned" || done === where.done ? where : undefined;
}

/** The objects of a description that it was done to. The description does not say where they are now. */
const doneTo = ({ done, also }: Deed, noun: Filter, of = pronoun({ wants: "object", done })): Selector => ({
  kind: "among",
  of,
  filter: allOf(...stillTrue(noun, done), ...also),
});

/** These are done only to a player's own permanents and cards. */
const WHOSE: Readonly<Record<string, typeof ownedBy>> = {
  sacrificed: controlledBy,
  discarded: ownedBy,
  milled: ownedBy,
};

/** One player's part, where several may have done it. */
function doneByPlayer(player: Selector, deed: Deed, noun: Filter): Selector {
  const { done } = deed;
  const whose = WHOSE[done];
  if (whose) return doneTo(deed, allOf(noun, whose(player)));
  if (player.kind === "you") return doneTo(deed, noun, pronoun({ wants: "object", done, byYou: true }));
  return doneTo(deed, noun, { kind: "partOf", player, of: pronoun({ wants: "object", done }) });
}

/** "Discard", "sacrificed", "didn't put". */
const activeVerb = oneOf<{ readonly done: string | undefined; readonly isDenied: boolean }>(
  phrase(t`${transitiveVerb}`, ({ verb, forms }) =>
    verb.after || !forms.some((form) => form === "present" || form === "past" || form === "pastNegative")
      ? undefined
      : { done: verb.done, isDenied: forms.includes("pastNegative") },
  ),
  phrase(t`don't|doesn't ${doneBy(transitiveVerb, "plain")}`, ({ done }) => ({ done, isDenied: true })),
  words({
    "put(s)": { done: "put", isDenied: false },
    "shuffle|shuffles|shuffled": { done: "shuffled", isDenied: false },
  }),
  words({ "didn't|don't|doesn't put": { done: "put", isDenied: true } }),
);

const things = oneOf<readonly Some[]>(
  list(some, "and"),
  phrase(t`${plural}`, (filter) => [{ size: AT_LEAST_ONE, filter }]),
);

const allOfThem = (tests: readonly Condition[]): Condition =>
  tests.length === 1 && tests[0] ? tests[0] : { kind: "and", of: tests };

/** "Discard a land card", "didn't return two cards to your hand", of one player. */
const playersDeed = phrase(t`${activeVerb} ${things} ${opt(whereTo)}`, ({ done, isDenied }, all, where) => {
  const deed = deedOf(done, where);
  return (
    deed &&
    ((player: Selector): Condition => {
      const test = allOfThem(all.map(({ size, filter }) => thereAre(size, doneByPlayer(player, deed, filter))));
      return isDenied ? negated(test) : test;
    })
  );
});

/** "Is milled", "enters". */
const passiveDeed = phrase(
  t`${oneOf(t`is|are|was|were ${participle}`, words({ "enter|enters|entered": "put into battlefield" }))}`,
  (done): Deed => ({ done, also: [] }),
);

export const thisWayConditions: Text = [
  rule(simpleCondition, t`${subject} ${doneBy(playerVerbPhrase, "present", "past")} this way`, (by, verb) =>
    wasCarriedOut(verb, by),
  ),
  rule(simpleCondition, t`${subject} ${doneBy(playerVerbPhrase, "pastNegative")} this way`, (by, verb) =>
    negated(wasCarriedOut(verb, by)),
  ),
  rule(
    simpleCondition,
    t`(it|he|she|~|that creature) ${doneBy(objectVerbPhrase, "present", "past")} this way`,
    (verb) => wasCarriedOut(verb),
  ),
  // Of an earlier instruction's verb, "this way" can go without saying.
  rule(playerModifier, t`who ${playersDeed}`, (deed) => ({ kind: "suchThat", condition: deed(CANDIDATE) })),
  rule(playerState, t`${playersDeed} this way`, (state) => state),
  rule(playerModifier, t`who didn't ${list(playersDeed, "or", 2)} this way`, (deeds) =>
    not({ kind: "suchThat", condition: { kind: "or", of: deeds.map((deed) => deed(CANDIDATE)) } }),
  ),
  rule(simpleCondition, t`${list(some, "and")} ${passiveDeed} this way`, (all, deed) =>
    allOfThem(all.map(({ size, filter }) => thereAre(size, doneTo(deed, filter)))),
  ),
  rule(simpleCondition, t`${list(some, "or", 2)} ${passiveDeed} this way`, (all, deed) => ({
    kind: "or",
    of: all.map(({ size, filter }) => thereAre(size, doneTo(deed, filter))),
  })),
  rule(perEach, t`${description} you ${activeVerb} ${opt(whereTo)} this way`, (noun, { done, isDenied }, where) => {
    const deed = deedOf(done, where);
    return deed && !isDenied ? countOf(doneByPlayer(YOU, deed, noun)) : undefined;
  }),
  rule(simpleCondition, t`(you|they|that player|the player) do|does`, () => didSo()),
  rule(simpleCondition, t`(you|they|that player|the player) (don't|doesn't|can't|can't or don't|don't or can't)`, () =>
    negated(didSo()),
  ),

  rule(simpleCondition, t`you can't choose a player|opponent this way`, () => negated(didSo("chosen"))),
  rule(simpleCondition, t`(a player|an opponent|any player) does [either]`, () => anyoneDid({ kind: "did", name: "" })),
  rule(simpleCondition, t`(no one|no player|no opponent) does`, () => negated(anyoneDid({ kind: "did", name: "" }))),
  rule(playerModifier, t`who does|do|did`, () => anyoneDid<Filter>({ kind: "doer", name: "" })),
  rule(playerModifier, t`who doesn't|don't|can't|didn't`, () => not(anyoneDid<Filter>({ kind: "doer", name: "" }))),
  rule(simpleCondition, t`${objects} is|was|are|were ${participle} this way`, (subject, done) =>
    fits(subject, { kind: "is", of: pronoun({ wants: "object", done }) }),
  ),
  rule(playerModifier, t`who ${doneBy(playerVerbPhrase, "present", "past")} this way`, ({ done, unit }) =>
    unit
      ? undefined
      : said<Filter>({ kind: "doer", name: "" }, { pronoun: { wants: "outcome", done, ofSeveral: true } }),
  ),
  rule(simpleCondition, t`(they don't|that player doesn't) pay`, () => negated(didSo())),
  rule(simpleCondition, t`you pay`, () => didSo()),
  rule(simpleCondition, t`no life is|was ${words({ lost: "lost", gained: "gained" })} this way`, (done) =>
    compare(thatMuch({ unit: "life", done }), { comparison: "=", amount: 0 }),
  ),
];
