import type { Amount } from "../../../ir/amount.ts";
import { atLeast, CANDIDATE, controlledBy, recalling, surplus, withEffects } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  anyOf,
  bound,
  condition,
  description,
  each,
  effect,
  factsOf,
  feature,
  howMany,
  inZone,
  its,
  list,
  measure,
  narrowed,
  not,
  number,
  objects,
  oneOf,
  participle,
  perEach,
  phrase,
  playerState,
  plural,
  postModifier,
  pronoun,
  quality,
  rule,
  said,
  singular,
  type Text,
  t,
  thatMuch,
  times,
  whose,
  words,
} from "../../../oracle/index.ts";
import { countOf, group, measured, simpleAmount, thanAnothers } from "../../../oracle/nouns/amounts.ts";
import { compare, objectState } from "../../../oracle/nouns/conditions.ts";
import { counters, measures, reference } from "../../../oracle/nouns/modifiers.ts";
import { object, together } from "../../../oracle/nouns/objects.ts";
import { OPPONENT, playerNoun } from "../../../oracle/nouns/players.ts";
import { unplace } from "../../../oracle/said.ts";
import { hasKind, hasPronoun } from "../../../oracle/tree.ts";
import { sourceQuality } from "../../combat/targeting/text.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import type { Trait } from "./ir.ts";

export const trait = words<Trait>({
  "name(s)": "name",
  "color(s)": "color",
  "card type(s)": "card type",
  "color pair(s)": "color pair",
  "supertype(s)": "supertype",
  "subtype(s)": "subtype",
  "nonbasic land type(s)": "nonbasic land type",
  "permanent type(s)": "permanent type",
  "creature type(s)": "creature type",
  "planeswalker type(s)": "planeswalker type",
  "land type(s)": "land type",
  "basic land type(s)": "basic land type",
  "mana value(s)": "mana value",
  "mana cost(s)": "mana cost",
  "power(s)": "power",
  "toughness(es)": "toughness",
  "kind(s) of counter(s)": "kind of counter",
  "controller(s)": "controller",
});

const variety = (of: Trait, among: Selector): Amount => ({ kind: "variety", trait: of, among });
const mostAlike = (of: Trait, among: Selector): Amount => ({ kind: "mostAlike", trait: of, among });
const shares = (of: Trait, other: Selector): Filter => ({ kind: "shares", trait: of, with: other });
const sharing = phrase(t`(a|at least one) ${list(trait, "or")} with ${reference}`, (all, other) =>
  anyOf(...all.map((one) => shares(one, other))),
);
const controlled = (filter: Filter, player: Selector): Selector => each(allOf(filter, controlledBy(player)));

const equals = (left: Amount, right: Amount): Condition => ({ kind: "compare", left, comparison: "=", right });
const allDiffer =
  (of: Trait) =>
  (all: Selector): Condition =>
    equals(variety(of, all), countOf(all));
const allAlike =
  (of: Trait) =>
  (all: Selector): Condition =>
    equals(mostAlike(of, all), countOf(all));
/** "Up to two … that share a land type": one alone has nothing to match, so it need not have the trait at all. */
const aloneOrAlike =
  (of: Trait) =>
  (all: Selector): Condition => ({ kind: "or", of: [equals(countOf(all), 1), allAlike(of)(all)] });

const superlative = words({ "most|greatest|highest": "greatest", "fewest|least|lowest": "least" });

export const traits: Text = [
  rule(perEach, t`[different] ${trait} among ${group}`, variety),
  rule(perEach, t`[different] kind(s) of counter(s) on ${group}`, (among) => variety("kind of counter", among)),
  rule(perEach, t`differently named ${description}`, (filter) => variety("name", each(filter))),
  rule(perEach, t`${plural} with different ${trait}`, (filter, of) => variety(of, each(filter))),
  rule(simpleAmount, t`the greatest number of ${plural} that have a ${trait} in common`, (filter, of) =>
    mostAlike(of, each(filter)),
  ),
  rule(condition, t`there are|were ${howMany} [different] ${trait} among ${group}`, (size, of, among) =>
    compare(variety(of, among), size),
  ),
  rule(
    playerState,
    t`control(s) ${howMany} ${plural} with different ${trait}`,
    (size, filter, of) => (player) => compare(variety(of, controlled(filter, player)), size),
  ),
  rule(
    playerState,
    t`control(s) ${howMany} ${plural} (that share a|with the same) ${trait} [as one another]`,
    (size, filter, of) => (player) => compare(mostAlike(of, controlled(filter, player)), size),
  ),
  rule(
    playerState,
    t`control(s) ${plural} with ${howMany} different ${trait}`,
    (filter, size, of) => (player) => compare(variety(of, controlled(filter, player)), size),
  ),

  rule(postModifier, t`that share(s) ${sharing}`, (filter) => filter),
  rule(postModifier, t`that doesn't|don't share ${sharing}`, not),
  rule(objectState, t`share(s) ${sharing}`, (filter) => filter),
  rule(objectState, t`doesn't|don't share ${sharing}`, not),
  rule(feature, t`the same ${trait} as ${reference}`, (of, other) =>
    // "As another creature or a card" is two comparisons, and has a rule of its own.
    of === "name" && other.kind === "each" && other.filter.kind === "or" && hasPronoun(other)
      ? undefined
      : shares(of, other),
  ),
  rule(feature, t`a different ${trait} than ${reference}`, (of, other) =>
    of === "name" || of === "power" || of === "toughness" || of === "mana value" ? not(shares(of, other)) : undefined,
  ),
  rule(feature, t`[a] ${words({ odd: true, even: false })} ${measure}`, (odd, what) => ({
    kind: "parity",
    measure: what,
    odd,
  })),
  rule(feature, t`${howMany} creature types`, (size) => suchThat(compare(variety("creature type", CANDIDATE), size))),
  rule(feature, t`the same ${trait} and/or same ${trait} as ${reference}`, (one, another, other) =>
    anyOf(shares(one, other), shares(another, other)),
  ),
  rule(perEach, t`${list(trait, "and", 2)} ${objects} has`, (all, of) => ({
    kind: "sum",
    of: all.map((one) => variety(one, of)),
  })),
  rule(simpleAmount, t`the amount of generic mana in ${its} mana cost`, (of) => measured({ kind: "genericMana" }, of)),
  rule(feature, t`no abilities`, () => ({ kind: "noAbilities" })),
  rule(feature, t`{X} in its|their mana cost(s)`, () => ({ kind: "xInManaCost" })),
  rule(quality, t`${howMany} colors`, ({ comparison, amount }) => ({
    kind: "measures",
    measure: { kind: "colors" },
    comparison,
    amount,
  })),
  rule(feature, t`a name`, () => suchThat(compare(variety("name", CANDIDATE), { comparison: ">=", amount: 1 }))),
  rule(quality, t`all colors`, () => ({ kind: "measures", measure: { kind: "colors" }, comparison: "=", amount: 5 })),

  rule(together, t`(with|that each have a|that each have|that have) different ${trait}`, allDiffer),
  rule(together, t`controlled by different players`, () => allDiffer("controller")),
  rule(together, t`controlled by the same player`, () => allAlike("controller")),
  rule(together, t`(that share a|with the same) ${trait}`, aloneOrAlike),
  rule(feature, t`a ${words<Trait>({ basic: "basic land type", nonbasic: "nonbasic land type" })} land type`, (of) =>
    suchThat(atLeast(1, variety(of, CANDIDATE))),
  ),
  rule(perEach, t`of ${its} ${trait}`, (among, of) => (of === "color" ? undefined : variety(of, among))),
  rule(together, t`controlled by the same opponent`, () => (all) => ({
    kind: "and",
    of: [allAlike("controller")(all), { kind: "fits", subject: { kind: "controllerOf", of: all }, filter: OPPONENT }],
  })),
  rule(object, t`${phrase(t`${object}`, unplace)} with the same controller`, (some) =>
    factsOf(some).slot?.max === 1
      ? narrowed(
          some,
          shares("controller", pronoun({ wants: "object", plural: false, possessive: true, notSelf: true })),
        )
      : undefined,
  ),
  rule(
    playerState,
    t`control(s) the|a ${singular} with the greatest ${measure} or tied for the greatest ${measure}`,
    (filter, what, again) => (player) =>
      what.kind === again.kind
        ? {
            kind: "exists",
            of: controlled(
              allOf(filter, measures(what, { comparison: "=", amount: measured(what, each(filter), "greatest") })),
              player,
            ),
          }
        : undefined,
  ),
  rule(perEach, t`${trait} they share with ${group}`, (of, others) => ({
    kind: "sum",
    of: [
      variety(of, CANDIDATE),
      variety(of, others),
      times(-1, variety(of, { kind: "union", of: [CANDIDATE, others] })),
    ],
  })),
  rule(perEach, t`${trait} ${group} has`, variety),
  rule(feature, t`${howMany} card types`, (size) => suchThat(compare(variety("card type", CANDIDATE), size))),
  rule(together, t`with ${howMany} ${trait} among them`, (size, of) => (all) => compare(variety(of, all), size)),
  rule(feature, t`${measure} ${thanAnothers}`, (what, limit) => measures(what, limit(what))),
  rule(condition, t`${objects} [all] share a ${trait}`, (all, of) =>
    factsOf(all).pronoun && factsOf(all).plural
      ? { kind: "and", of: [{ kind: "exists", of: all }, allAlike(of)(all)] }
      : undefined,
  ),
  rule(
    condition,
    t`there are ${howMany} ${plural} with different ${trait} among [the] ${plural}`,
    (size, noun, of, among) => compare(variety(of, each(allOf(noun, among))), size),
  ),
  rule(feature, t`the same total power and toughness`, () => {
    const total = (of: Selector): Amount => ({
      kind: "sum",
      of: [measured({ kind: "power" }, of), measured({ kind: "toughness" }, of)],
    });
    return suchThat(equals(total(CANDIDATE), total(recalling("object"))));
  }),
  rule(simpleAmount, t`the difference between ${its} powers`, (two) => ({
    kind: "sum",
    of: [measured({ kind: "power" }, two, "greatest"), times(-1, measured({ kind: "power" }, two, "least"))],
  })),
  rule(feature, t`power of the chosen quality`, () =>
    anyOf(
      ...["odd", "even"].map((option) =>
        allOf(
          { kind: "parity", measure: { kind: "power" }, odd: option === "odd" },
          suchThat({ kind: "chose", option }),
        ),
      ),
    ),
  ),
  rule(condition, t`there are ${number} [different] ${trait} among ${group}`, (least, of, among) =>
    atLeast(least, variety(of, among)),
  ),
  rule(
    together,
    t`that share no ${trait}`,
    (of) => (all) => compare(mostAlike(of, all), { comparison: "<=", amount: 1 }),
  ),
  rule(feature, t`${howMany} colors`, (size) => measures({ kind: "colors" }, size)),
  rule(
    objectState,
    t`has the ${superlative} ${measure} or is tied for [the] ${superlative} ${measure} among ${group}`,
    (take, what, same, again, among) =>
      take === same && what.kind === again.kind
        ? measures(what, { comparison: "=", amount: measured(what, among, take) })
        : undefined,
  ),
  rule(together, t`with equal ${trait}`, aloneOrAlike),
  // Of one thing, it is the same as that of what was spoken of before.
  [singular, description].map((one) =>
    rule(one, t`${singular} with the same ${trait}`, (filter, of) =>
      said(allOf(filter, shares(of, pronoun({ wants: "object", plural: false, possessive: true }))), {
        plural: false,
        modified: true,
      }),
    ),
  ),
  rule(postModifier, t`whose power and toughness ${words({ are: true, "aren't": false })} equal`, (areEqual) => {
    const condition = equals(measured({ kind: "power" }, CANDIDATE), measured({ kind: "toughness" }, CANDIDATE));
    return areEqual ? suchThat(condition) : not(suchThat(condition));
  }),
  rule(simpleAmount, t`the life total of a ${playerNoun} with the ${superlative} life`, (among, take) =>
    measured({ kind: "life" }, each(among), take),
  ),

  rule(condition, t`${its} ${measure} is ${words({ odd: true, even: false })}`, (subject, what, odd) => ({
    kind: "fits",
    subject,
    filter: { kind: "parity", measure: what, odd },
  })),
  rule(
    condition,
    t`cards with ${howMany} different ${trait} are ${oneOf<Selector>(
      phrase(t`${participle} this way`, (done) => pronoun({ wants: "object", done })),
      phrase(t`${postModifier}`, (filter) =>
        hasKind(filter, "exiledWith") ? each(allOf({ kind: "card" }, filter)) : undefined,
      ),
    )}`,
    (size, of, among) => compare(variety(of, among), size),
  ),
  rule(postModifier, t`with abilities`, () => not({ kind: "noAbilities" })),
  rule(postModifier, t`of each of ${its} colors`, (of) => shares("color", of)),
  rule(sourceQuality, t`each of the exiled card's card types`, () =>
    shares("card type", each(allOf(inZone("exile"), { kind: "exiledWith", source: SELF }))),
  ),
  // They are those that a condition has counted.
  rule(
    staticAbility,
    t`as long as ${condition}, ${whose} maximum hand size is equal to ${number} minus the number of those card types`,
    (test, who, size) =>
      test.kind === "compare" &&
      typeof test.left === "object" &&
      test.left.kind === "variety" &&
      test.left.trait === "card type"
        ? withEffects(
            [
              {
                kind: "handSize",
                players: who,
                size: surplus(size, test.left),
              },
            ],
            { condition: test },
          )
        : undefined,
  ),
  rule(feature, t`more than one of the same mana symbol in its mana cost`, () => ({ kind: "repeatsManaSymbol" })),
  rule(feature, t`a ${words({ odd: true, even: false })} number of ${counters} on it|him|her`, (odd, what) => ({
    kind: "parity",
    measure: what,
    odd,
  })),
  rule(condition, t`${number} or more of ${objects} have the same ${trait}`, (least, among, of) =>
    factsOf(among).pronoun ? atLeast(least, mostAlike(of, among)) : undefined,
  ),
  rule(condition, t`${its} ${measure} remains ${bound}`, (of, what, limit) => compare(measured(what, of), limit)),
  rule(effect, t`count the colors of ${group}`, (of) => ({
    kind: "define",
    name: "counted",
    amount: measured({ kind: "colors" }, of),
  })),
  rule(quality, t`exactly that many colors plus ${number}`, (more) =>
    measures({ kind: "colors" }, { comparison: "=", amount: { kind: "sum", of: [thatMuch(), more] } }),
  ),
];
