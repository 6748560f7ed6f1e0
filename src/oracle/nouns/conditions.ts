import type { Amount } from "../../ir/amount.ts";
import {
  anyOf,
  CANDIDATE,
  chooseOne,
  controlledBy,
  each,
  IS_YOU,
  inZone,
  not,
  ownedBy,
  YOU_CONTROL,
} from "../../ir/build.ts";
import type { Condition } from "../../ir/condition.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import { YOU } from "../../ir/selector.ts";
import { PLAYER } from "../binding/knowledge.ts";
import { inPlace, zonesOf } from "../build.ts";
import {
  amount,
  type Bound,
  bound,
  condition,
  description,
  history,
  howMany,
  its,
  measure,
  objects,
  place,
  playerModifier,
  playerState,
  players,
  plural,
  postModifier,
  quality,
  singular,
  whose,
} from "../categories.ts";
import { flag, list, oneOf, phrase, separated, words } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { type Category, category, rule, t } from "../rule.ts";
import { factsOf, placed, pronoun, said } from "../said.ts";
import { cardName, number } from "../terminals.ts";
import { contains, hasKind } from "../tree.ts";
import { countOf, measured, thanAnothers } from "./amounts.ts";
import { other } from "./descriptions.ts";
import { counters, features, measures, qualities } from "./modifiers.ts";
import { doneThisWay } from "./objects.ts";
import { OPPONENT, playersNoun } from "./players.ts";

export const negated = (of: Condition): Condition => (of.kind === "not" ? of.of : { kind: "not", of });
export const compare = (left: Amount, { comparison, amount: right }: Bound): Condition => ({
  kind: "compare",
  left,
  comparison,
  right,
});

/** That so many objects fit. */
export function thereAre(size: Bound, of: Selector): Condition {
  if (size.comparison === ">=" && size.amount === 1) return { kind: "exists", of };
  if (size.comparison === "=" && size.amount === 0) return negated({ kind: "exists", of });
  return compare(countOf(of), size);
}

export interface Some {
  readonly size: Bound;
  readonly filter: Filter;
}

export const AT_LEAST_ONE: Bound = { comparison: ">=", amount: 1 };

/** "An artifact", "another Elf", "two or more lands", "no creatures". */
export const some: Category<Some> = oneOf<Some>(
  phrase(t`${howMany} ${description}`, (size, filter) => ({ size, filter })),
  phrase(t`another ${singular}`, (filter) => ({ size: AT_LEAST_ONE, filter: other(filter) })),
  phrase(t`${number} ${description}`, (least, filter) =>
    least > 1 ? { size: { comparison: ">=", amount: least }, filter } : undefined,
  ),
);

const joined = (kind: "and" | "or", of: readonly Condition[]): Condition =>
  of.length === 1 && of[0] ? of[0] : { kind, of };

/** "An artifact and an enchantment", as a test of what else they must be. */
const several = oneOf(
  ...(["and", "or"] as const).map((kind) =>
    phrase(
      t`${list(some, kind, kind === "and" ? 1 : 2)}`,
      (all) =>
        (where: Filter): Condition =>
          joined(
            kind,
            all.map(({ size, filter }) => thereAre(size, each(allOf(filter, where)))),
          ),
    ),
  ),
);

/** One condition, as against a list of them. */
export const simpleCondition = category<Condition>("simple condition", (value, span) =>
  placed(value, "condition", span),
);
/** What is so of an object: "is tapped", "has flying", "attacked this turn". */
export const objectState = category<Filter>("object state");

const inZoneOf = (zone: "hand" | "graveyard" | "library", player: Selector): Filter =>
  allOf(inZone(zone), ownedBy(player));
export const ownZone = words({
  "in [your|their] hand": "hand",
  "in your|their graveyard": "graveyard",
  "in your|their library": "library",
});
const life = (player: Selector): Amount => measured({ kind: "life" }, player);

/** "An opponent …" holds of at least one, and "each opponent …" of all. */
export function ofPlayers(who: Selector, state: (player: Selector) => Condition | undefined): Condition | undefined {
  const isQuantified = who.kind === "choose" || (who.kind === "each" && factsOf(who).distributive);
  if (!isQuantified || !("filter" in who)) return state(who);
  const test = state(CANDIDATE);
  if (!test) return undefined;
  const sought = who.kind === "choose" ? test : negated(test);
  const exists: Condition = { kind: "exists", of: each(allOf(who.filter, { kind: "suchThat", condition: sought })) };
  return who.kind === "choose" ? exists : negated(exists);
}

export function fits(subject: Selector, filter: Filter): Condition | undefined {
  if (contains(subject, ({ kind }) => (kind === "choose" || kind === "each" ? true : kind !== "union" && "skip")))
    return undefined;
  const zones = subject.kind === "self" ? zonesOf(filter) : [];
  const test: Condition =
    filter.kind === "not" && !factsOf(subject).plural
      ? negated({ kind: "fits", subject, filter: filter.of })
      : { kind: "fits", subject, filter };
  // Last known information would say that a thing is still where it was.
  const namesZone = hasKind(filter, "in");
  const asksWhere = namesZone && zonesOf(filter).length > 0 && !factsOf(filter).past;
  if (asksWhere || factsOf(filter).lasting)
    return said<Condition>({ kind: "still", subject, filter }, zones.length > 0 ? { zones } : {});
  return test;
}

/** A list within a list could be grouped in two ways. */
const listOf = (kind: "and" | "or", of: readonly Condition[]): Condition | undefined =>
  of.some((part) => part.kind !== kind && factsOf(part).closed)
    ? undefined
    : said<Condition>({ kind, of }, { closed: true });

export const conditions: Text = [
  rule(condition, t`${simpleCondition}`, (only) => only),
  rule(condition, t`${list(condition, "(and|and if)", 2)}`, (of) => listOf("and", of)),
  rule(condition, t`${list(condition, "(or|or if)", 2)}`, (of) => listOf("or", of)),

  rule(playerState, t`control(s) [both] ${several}`, (test) => (player) => test(controlledBy(player))),
  rule(
    playerState,
    t`control(s) neither a ${singular} nor a ${singular}`,
    (first, second) => (player) =>
      thereAre({ comparison: "=", amount: 0 }, each(allOf(anyOf(first, second), controlledBy(player)))),
  ),
  rule(playerState, t`don't|doesn't control ${several}`, (test) => (player) => negated(test(controlledBy(player)))),
  rule(
    playerState,
    t`control(s) ${objects}`,
    (subject) => (player) => fits(subject, allOf(inZone("battlefield"), controlledBy(player))),
  ),
  rule(playerState, t`has|have ${several} ${ownZone}`, (test, zone) => (player) => test(inZoneOf(zone, player))),
  rule(playerState, t`has|have ${howMany} life`, (size) => (player) => compare(life(player), size)),
  rule(
    playerState,
    t`has|have ${howMany} ${counters}`,
    (size, what) => (player) => compare(measured(what, player), size),
  ),
  rule(simpleCondition, t`${players} ${list(playerState, "and")}`, (who, states) =>
    ofPlayers(who, (player) => {
      const tests = states.map((state) => state(player));
      return tests.every((test) => test !== undefined) ? joined("and", tests) : undefined;
    }),
  ),
  rule(simpleCondition, t`${players} ${list(playerState, "or", 2)}`, (who, states) =>
    ofPlayers(who, (player) => {
      const tests = states.map((state) => state(player));
      return tests.every((test) => test !== undefined) ? joined("or", tests) : undefined;
    }),
  ),
  rule(simpleCondition, t`you've|you're ${playerState}`, (state) => state({ kind: "you" })),
  rule(simpleCondition, t`you're not ${playerState}`, (state) => {
    const test = state(YOU);
    return test && negated(test);
  }),
  rule(simpleCondition, t`${players} has|have ${playerState}`, (who, state) => ofPlayers(who, state)),
  rule(
    simpleCondition,
    t`no ${words({ player: { kind: "player" }, opponent: { kind: "opponent", of: { kind: "you" } } })} ${playerState}`,
    (filter, state) => {
      const test = ofPlayers(chooseOne(filter), state);
      return test && negated(test);
    },
  ),

  rule(objectState, t`(is|are|'s) [still] ${qualities}`, (filter) => filter),
  rule(objectState, t`was|were ${qualities}`, (filter) => said(filter, { past: true })),
  rule(objectState, t`remain(s) ${qualities}`, (filter) => said(filter, { lasting: true })),
  rule(objectState, t`(isn't|aren't|'s not|is not|wasn't|weren't) ${qualities}`, not),
  rule(objectState, t`has|have|had ${features}`, (filter) => filter),
  rule(objectState, t`doesn't|don't|didn't have ${features}`, not),
  rule(objectState, t`${history}`, (filter) => said(filter, { past: true })),
  rule(simpleCondition, t`${objects} ${list(objectState, "and")}`, (subject, states) =>
    fits(subject, said(allOf(...states), factsOf(states[0] ?? subject))),
  ),
  rule(simpleCondition, t`${objects} ${list(objectState, "or", 2)}`, (subject, states) =>
    factsOf(subject).plural || states.some((state) => factsOf(state).lasting || zonesOf(state).length > 0)
      ? undefined
      : fits(subject, anyOf(...states)),
  ),
  rule(simpleCondition, t`${some} ${objectState}`, ({ size, filter }, state) => {
    const isPlaced = zonesOf(state).length > 0 && filter.kind === "and";
    const noun = isPlaced ? allOf(...filter.of.filter(({ kind }) => kind !== "in")) : filter;
    // What is said in the past tense may be of objects that are gone, which only `occurred` can find.
    return factsOf(state).past ? undefined : thereAre(size, each(allOf(noun, state)));
  }),

  // "In each graveyard" and "in an opponent's graveyard" count each one by itself.
  rule(simpleCondition, t`(there is|there are|there's) ${several} in ${place}`, (test, where) => {
    const owner = where.isAnyOne ? said(each(PLAYER), { indefinite: true }) : where.owner;
    if (owner?.kind !== "each") return test(inPlace(where));
    return ofPlayers(factsOf(owner).indefinite ? chooseOne(owner.filter) : owner, (one) =>
      test(inPlace({ ...where, owner: one })),
    );
  }),
  rule(simpleCondition, t`(there is|there are|there's) ${several} on the battlefield`, (test) => test(allOf())),
  rule(
    playerState,
    t`${words({ is: true, "(isn't|is not)": false })} you`,
    (isYou) => (player) => fits(player, isYou ? IS_YOU : not(IS_YOU)),
  ),
  rule(
    simpleCondition,
    t`(there is|there are|there's|there were) ${howMany} ${counters} on|among ${objects}`,
    (size, what, of) => (of.kind === "choose" ? undefined : compare(measured(what, of), size)),
  ),
  rule(simpleCondition, t`${plural} have total ${measure} ${bound}`, (filter, what, limit) =>
    compare(measured(what, each(filter)), limit),
  ),
  rule(simpleCondition, t`${amount} is|was ${bound}`, compare),
  rule(
    playerState,
    t`has|have ${howMany} opponents`,
    (size) => (player) => thereAre(size, each({ kind: "opponent", of: player })),
  ),
  rule(playerState, t`controlled ${objects}`, (subject) => (player) => fits(subject, controlledBy(player))),
  rule(simpleCondition, t`your team controls ${several}`, (test) =>
    test(controlledBy(each(allOf({ kind: "player" }, not({ kind: "opponent", of: YOU }))))),
  ),
  rule(
    simpleCondition,
    t`${whose} ${words({ library: "library", graveyard: "graveyard", hand: "hand" })} has ${several} in it`,
    (who, zone, test) => ofPlayers(who, (player) => test(inZoneOf(zone, player))),
  ),
  rule(objectState, t`entered under your control`, () =>
    said(allOf(inZone("battlefield"), YOU_CONTROL), { past: true }),
  ),
  rule(
    playerState,
    t`don't|doesn't have ${howMany} ${counters}`,
    (size, what) => (player) => negated(compare(measured(what, player), size)),
  ),
  rule(simpleCondition, t`they're ${flag("not")} ${qualities}`, (isDenied, filter) =>
    fits(pronoun({ wants: "object", plural: true }), isDenied ? not(filter) : filter),
  ),
  rule(playerState, t`controlled a ${doneThisWay}`, (those) => (player) => ({
    kind: "exists",
    of: { kind: "among", of: those, filter: controlledBy(player) },
  })),
  rule(simpleCondition, t`${list(some, "and", 2)} are in ${place}`, (all, where) =>
    joined(
      "and",
      all.map(({ size, filter }) => thereAre(size, each(allOf(filter, inPlace(where))))),
    ),
  ),
  rule(
    playerState,
    t`is|are one of ${players}`,
    (group) => (subject) =>
      factsOf(group).pronoun ? { kind: "fits", subject, filter: { kind: "is", of: group } } : undefined,
  ),
  rule(simpleCondition, t`${several} is|are in that graveyard`, (test) =>
    test(inZoneOf("graveyard", said(pronoun({ wants: "player", plural: false }), { as: "noun" }))),
  ),
  rule(playerState, t`is your opponent`, () => (subject) => ({ kind: "fits", subject, filter: OPPONENT })),
  rule(simpleCondition, t`a graveyard has ${several} in it`, (test) =>
    ofPlayers(chooseOne({ kind: "player" }), (player) => test(inZoneOf("graveyard", player))),
  ),
  rule(simpleCondition, t`there are ${several} total in ${place}`, (test, where) => test(inPlace(where))),
  rule(simpleCondition, t`any player ${playerState}`, (state) => ofPlayers(chooseOne({ kind: "player" }), state)),
  rule(simpleCondition, t`they're ${playerState}`, (state) => state(pronoun({ wants: "player", plural: true }))),
  rule(simpleCondition, t`your team ${playerState}`, (state) => {
    const test = state(each(allOf({ kind: "player" }, not(OPPONENT))));
    return test?.kind === "compare" && typeof test.left === "object" && test.left.kind === "occurred"
      ? test
      : undefined;
  }),
  rule(simpleCondition, t`${objects} is|are ${qualities}`, (all, filter) =>
    all.kind === "each" && !factsOf(all).bare
      ? negated({ kind: "exists", of: { kind: "among", of: all, filter: not(filter) } })
      : undefined,
  ),
  rule(
    playerState,
    t`control(s) each ${singular}`,
    (filter) => (player) => negated({ kind: "exists", of: each(allOf(filter, not(controlledBy(player)))) }),
  ),
  rule(
    playerState,
    t`control(s) ${plural} named ${list(cardName, "and", 2)}`,
    (filter, names) => (player) =>
      joined(
        "and",
        names.map(
          (name): Condition => ({
            kind: "exists",
            of: each(allOf(filter, { kind: "named", name }, controlledBy(player))),
          }),
        ),
      ),
  ),
  rule(simpleCondition, t`${objects} have total ${measure} ${bound}`, (those, what, limit) =>
    factsOf(those).pronoun ? compare(measured(what, those), limit) : undefined,
  ),
  rule(objectState, t`is ${separated(quality, ",")}, and ${objectState}`, (first, last) =>
    first.length > 1 ? allOf(...first, last) : undefined,
  ),
  rule(postModifier, t`that ${list(objectState, "and", 2)}`, (states) =>
    states.some((state) => factsOf(state).past) ? undefined : allOf(...states),
  ),
  rule(postModifier, t`that ${list(objectState, "or|and/or", 2)}`, (states) =>
    states.some((state) => factsOf(state).lasting || zonesOf(state).length > 0) ? undefined : anyOf(...states),
  ),
  rule(objectState, t`(is|are|'s) named ${cardName}`, (name) => ({ kind: "named", name })),
  rule(objectState, t`(is|are|'s) neither ${quality} nor ${quality}`, (first, second) => not(anyOf(first, second))),
  rule(playerModifier, t`with ${howMany} ${counters}`, (size, what) => measures(what, size)),
  rule(playerModifier, t`with ${several} ${ownZone}`, (test, zone) => ({
    kind: "suchThat",
    condition: test(inZoneOf(zone, CANDIDATE)),
  })),
  rule(simpleCondition, t`${howMany} ${playersNoun} ${playerState}`, (size, noun, state) => {
    const condition = state(CANDIDATE);
    return condition && thereAre(size, each(allOf(noun, { kind: "suchThat", condition })));
  }),
  rule(simpleCondition, t`one of ${whose} opponents ${playerState}`, (of, state) =>
    of.kind === "you" || of.kind === "each" || of.kind === "choose"
      ? undefined
      : ofPlayers(chooseOne({ kind: "opponent", of }), state),
  ),
  rule(simpleCondition, t`${its} ${measure} is ${thanAnothers}`, (of, what, limit) =>
    factsOf(of).plural ? undefined : compare(measured(what, of), limit(what)),
  ),
  rule(simpleCondition, t`a ${doneThisWay} ${objectState}`, (those, filter) =>
    zonesOf(filter).length > 0 ? undefined : { kind: "exists", of: { kind: "among", of: those, filter } },
  ),
  rule(simpleCondition, t`you or ${players} ${playerState}`, (who, state) => {
    const [yours, theirs] = [state(YOU), ofPlayers(who, state)];
    return yours && theirs && { kind: "or", of: [yours, theirs] };
  }),
];
