import type { Amount } from "../../../ir/amount.ts";
import { chooseOne, recalling, when, YOU_OWN } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF } from "../../../ir/selector.ts";
import { knownOf } from "../../../oracle/binding/knowledge.ts";
import {
  amount,
  anyOf,
  anything,
  clause,
  condition,
  counterKind,
  description,
  effect,
  factsOf,
  feature,
  inPlace,
  keywordName,
  list,
  narrowed,
  not,
  noun,
  number,
  objects,
  oneOf,
  phrase,
  place,
  placedAs,
  plural,
  postModifier,
  pronoun,
  rule,
  said,
  specific,
  type Text,
  t,
  target,
  zonesOf,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { doneThisWay, isChoicePerOwner, object, range } from "../../../oracle/nouns/objects.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { unplace } from "../../../oracle/said.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { passage } from "../../flow/text/sentences.ts";
import { destination } from "./destinations.ts";
import type { Destination } from "./ir.ts";
import { isLocated, isParticular, movable, someOf, theRest, withOnePlace } from "./nouns.ts";

/** The words for picking some cards out of a zone or a group. */

const some = (filter: Filter, size: { readonly min: Amount; readonly max: Amount | "any" }): Selector<"choose"> =>
  said<Selector<"choose">>({ kind: "choose", filter, min: size.min, max: size.max }, { plural: size.max !== 1 });

/** "A card from each graveyard". */
const fromEach = noun("a choice from each player's zone");

function perOwner(choice: Selector<"choose">): Selector | undefined {
  return isChoicePerOwner(choice.filter, choice) ? said({ ...choice, perOwner: true }, { plural: true }) : undefined;
}

/** What follows a noun whose own words have ended: "from your graveyard", "from among them". */
const whereabouts = oneOf<Filter>(
  phrase(t`from ${place}`, inPlace),
  phrase(t`from among ${objects}`, (group): Filter | undefined =>
    factsOf(group).pronoun ? { kind: "is", of: group } : undefined,
  ),
);

/** "A creature card and/or a land card": up to one of each. */
const upToOneOfEach = phrase(t`${list(objects, "and/or", 2)}`, (parts) => {
  const of = parts.flatMap((part): Selector[] => {
    const { slot } = factsOf(part);
    if (slot) return slot.min === 0 ? [part] : [];
    return part.kind === "choose" && part.max === 1 ? [{ ...part, min: 0 }] : [];
  });
  return of.length === parts.length ? said<Selector>({ kind: "union", of }, { plural: true }) : undefined;
});

const allTo = oneOf(
  t`put (each of those cards|all of those cards|all of them|them all|both of them|both cards) ${destination} instead`,
);

const forAll = (where: Destination, test: Condition): Effect =>
  when(test, { kind: "move", objects: theRest(true), ...where });

const allInstead = placedAs(
  "instruction",
  oneOf(
    phrase(t`${allTo} if ${condition}`, forAll),
    phrase(t`if ${condition}, ${allTo}`, (test, where) => forAll(where, test)),
  ),
);

export const picking: Text = [
  rule(objects, t`${upToOneOfEach}`, (all) => all),
  rule(anything, t`${upToOneOfEach}`, withOnePlace),
  // In "spells from among the cards exiled this way", it is the cards that were exiled.
  rule(object, t`${range} ${doneThisWay}`, (size, group) =>
    group.kind === "among" && isParticular(group.filter) ? undefined : someOf(size, group),
  ),
  rule(object, t`any number of ${object}`, (group) =>
    factsOf(group).pronoun && factsOf(group).plural ? someOf({ min: 0, max: "any" }, group) : undefined,
  ),
  rule(object, t`${range} ${description} at random ${postModifier}`, (size, filter, more) => {
    const choice: Selector<"choose"> = { ...some(allOf(filter, more), size), atRandom: true };
    return isLocated(choice) && !isChoicePerOwner(choice.filter, size) ? choice : undefined;
  }),
  rule(object, t`a number of ${plural} equal to ${amount}`, (filter, size) =>
    zonesOf(filter).length > 0 && !zonesOf(filter).includes("battlefield")
      ? some(filter, { min: size, max: size })
      : undefined,
  ),
  // No further modifier is read as part of a description after these.
  rule(object, t`${object} ${whereabouts}`, (cards, where) => {
    const { slot } = factsOf(cards);
    const isEnded = slot
      ? slot.chooser
      : cards.kind === "choose" && where.kind === "is" && (cards.together ?? factsOf(cards.filter).closed);
    return isEnded && !isLocated(cards) ? narrowed(unplace(cards), where) : undefined;
  }),
  rule(fromEach, t`${range} ${description}`, (size, filter) => perOwner(some(filter, size))),
  rule(fromEach, t`${range} ${description} at random from ${place}`, (size, filter, where) =>
    perOwner({ ...some(allOf(filter, inPlace(where)), size), atRandom: true }),
  ),
  rule(movable, t`${fromEach}`, (cards) => cards),
  rule(effect, t`choose(s) ${fromEach}`, (of) => ({ kind: "select", of })),
  rule(object, t`${range} target ${doneThisWay}`, (size, group) =>
    target({ filter: allOf(knownOf(group), { kind: "is", of: group }), ...size }),
  ),
  // A card that has been played is a new object (400.7).
  rule(object, t`any of ${object} you didn't play`, (cards) =>
    factsOf(cards).pronoun && factsOf(cards).plural ? cards : undefined,
  ),
  rule(effect, t`choose(s) from among ${objects} ${objects}`, (group, cards) =>
    factsOf(group).pronoun && cards.kind === "union" && cards.of.every(({ kind }) => kind === "choose")
      ? { kind: "select", of: narrowed(cards, { kind: "is", of: group }) }
      : undefined,
  ),

  rule(feature, t`those names`, () => ({
    kind: "shares",
    trait: "name",
    with: pronoun({ wants: "object", plural: true, noun: CARD }),
  })),

  rule(movable, t`~ or ${object}`, (other) =>
    factsOf(other).slot?.max === 1
      ? some({ kind: "is", of: { kind: "union", of: [SELF, other] } }, { min: 1, max: 1 })
      : undefined,
  ),
  rule(anything, t`${range} target ${plural}, ${plural}, and/or players`, (size, first, second) =>
    target({ filter: anyOf(first, second, { kind: "player" }), ...size }),
  ),

  rule(
    clause,
    t`exile one of ${object} and put ${number} ${counterKind} counters on the other`,
    (two, size, counter) => {
      const exiled: Selector = {
        kind: "bind",
        name: "one of two",
        of: chooseOne({ kind: "is", of: two }),
      };
      const on: Selector = {
        kind: "among",
        of: two,
        filter: not({ kind: "is", of: recalling("one of two") }),
      };
      return factsOf(two).pronoun
        ? inOrder({ kind: "move", objects: exiled, to: "exile" }, { kind: "putCounters", on, counter, amount: size })
        : undefined;
    },
  ),
  rule(
    objects,
    t`the card you own exiled this way and each other ${doneThisWay} with lesser mana value than it`,
    (all) => {
      const own: Selector = { kind: "among", of: all, filter: YOU_OWN };
      const amount = measured({ kind: "manaValue" }, own);
      return said<Selector>(
        {
          kind: "among",
          of: all,
          filter: anyOf(own.filter, { kind: "measures", measure: { kind: "manaValue" }, comparison: "<", amount }),
        },
        { plural: true },
      );
    },
  ),

  rule(
    effect,
    t`choose from among ${objects} a card with ${keywordName}, a card with ${keywordName}, and so on for ${list(keywordName, "and")}`,
    (group, first, second, more) => ({
      kind: "select",
      of: said<Selector>(
        {
          kind: "union",
          of: [first, second, ...more].map((keyword) =>
            some(allOf(CARD, { kind: "keyword", keyword }, { kind: "is", of: group }), { min: 1, max: 1 }),
          ),
        },
        { plural: true },
      ),
    }),
  ),

  // It is all the cards that the sentence before shared out, and not the rest that it spoke of last.
  specific(
    rule(passage, t`${passage}. ${allInstead}`, (before, instead) => {
      const otherwise = before.at(-1);
      const sharesOut = otherwise && hasKind(otherwise, "rest") && !hasKind(otherwise, "topOfLibrary");
      return sharesOut && instead.kind === "if" ? before.with(-1, { ...instead, otherwise }) : undefined;
    }),
  ),
  rule(
    effect,
    t`put one of ${object} ${destination}, the other chosen cards ${destination}, and ${movable} ${destination}`,
    (chosen, first, second, rest, third) => {
      const one: Selector = { kind: "bind", name: "one chosen", of: someOf({ min: 1, max: 1 }, chosen) };
      const others: Selector = {
        kind: "among",
        of: chosen,
        filter: not({ kind: "is", of: recalling("one chosen") }),
      };
      return inOrder(
        { kind: "move", objects: one, ...first },
        { kind: "move", objects: others, ...second },
        { kind: "move", objects: rest, ...third },
      );
    },
  ),
];
