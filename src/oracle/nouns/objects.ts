import type { Amount } from "../../ir/amount.ts";
import { anyOf, controlledBy, each, inZone, not, ofType, recalling, YOU_CONTROL } from "../../ir/build.ts";
import type { Condition } from "../../ir/condition.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import { ACTOR, SELF, type Selector, YOU } from "../../ir/selector.ts";
import { knownOf, PLAYER } from "../binding/knowledge.ts";
import { filterOf, inPlace, narrowed, zonesOf } from "../build.ts";
import {
  adjective,
  anything,
  bound,
  count,
  description,
  feature,
  its,
  measure,
  objects,
  participle,
  perEach,
  place,
  players,
  plural,
  postModifier,
  singular,
  whose,
} from "../categories.ts";
import { list, oneOf, phrase, separated, worded, words } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { type Category, category, rule, specific, t } from "../rule.ts";
import { factsOf, placed, pronoun, said, target, unplace } from "../said.ts";
import { number } from "../terminals.ts";
import { GRANTOR_WORD } from "../tokens.ts";
import { contains, hasKind } from "../tree.ts";
import { filterOfPhrase, nounPhrase, other } from "./descriptions.ts";
import { inOnePlace, union } from "./lists.ts";
import { holder, playerNoun, playersNoun } from "./players.ts";
import { ON_BATTLEFIELD } from "./vocabulary.ts";

interface Range {
  readonly min: Amount;
  readonly max: Amount | "any";
}

/** "A", "two", "up to three", "any number of", "one or two". */
export const range = category<Range>("range");

/** What must hold of several chosen objects taken together: "with different names". */
export const together = category<(all: Selector) => Condition>("together");

function takenTogether(some: Selector, test: (all: Selector) => Condition): Selector | undefined {
  const { slot } = factsOf(some);
  if (slot && slot.max !== 1 && !slot.together) {
    return said(some, {
      slot: { ...slot, together: test(said<Selector>({ kind: "target", slot: -1 }, { ownSlot: true })) },
    });
  }
  if (some.kind !== "choose" || some.max === 1 || some.together) return undefined;
  return { ...some, together: test(recalling("together")) };
}

const haveOneOwner = (cards: Selector): Condition => ({
  kind: "compare",
  left: { kind: "count", of: { kind: "ownerOf", of: cards } },
  comparison: "<=",
  right: 1,
});

/** Whether the description names owners of whom this is true. */
const hasOwner = (filter: Filter, fact: "indefinite" | "distributive"): boolean =>
  (filter.kind === "ownedBy" && factsOf(filter.player)[fact] === true) ||
  (filter.kind === "and" && filter.of.some((part) => hasOwner(part, fact)));

/** "A card from each opponent's graveyard" is a choice for each of them, which one `choose` cannot say. */
export const isChoicePerOwner = (filter: Filter, { max }: Range): boolean =>
  max !== "any" && hasOwner(filter, "distributive");

/** "Two target cards from an opponent's graveyard" are both in the same one. */
const ofOnePlayer = (targets: Selector, filter: Filter): Selector =>
  (hasOwner(filter, "indefinite") ? takenTogether(targets, haveOneOwner) : undefined) ?? targets;

/** A noun in the number that a range asks for. */
const agreeing = ({ max }: Range, filter: Filter): boolean =>
  max === 1 || factsOf(filter).plural !== false || typeof max !== "number";
const inNumber = (selector: Selector, { max }: Range): Selector => said(selector, { plural: max !== 1 });

const choose = (filter: Filter, size: Range): Selector => inNumber({ kind: "choose", filter, ...size }, size);
const ONE: Range = { min: 1, max: 1 };

/** A noun without modifiers, as after "that" or "enchanted". */
export const bareNoun: Category<{ readonly noun: Filter; readonly plural: boolean | undefined }> = phrase(
  t`${nounPhrase}`,
  (noun) =>
    noun.modifiers.length > 0 || (noun.and && noun.number === "one")
      ? undefined
      : { noun: filterOfPhrase(noun), plural: noun.number === "both" ? undefined : noun.number === "many" },
);

/** 115.4 */
export const ANY_TARGET: Filter = anyOf(
  allOf(ON_BATTLEFIELD, anyOf(...(["Creature", "Planeswalker", "Battle"] as const).map(ofType))),
  PLAYER,
);

/** "Creature or player", "opponent or planeswalker", "player, planeswalker, or battle". */
export const mixedNoun: Category<Filter> = oneOf(
  phrase(t`${description} [,] or|and/or|and ${oneOf(playerNoun, playersNoun)}`, (object, player) =>
    // In "spell that targets only a single permanent or player", the player is what it targets.
    contains(object, ({ only }) => only === true) ? undefined : anyOf(object, player),
  ),
  phrase(t`${oneOf(playerNoun, playersNoun)} or|and/or|and ${description}`, (player, object) => anyOf(player, object)),
  phrase(t`${singular}, ${playerNoun}, or ${singular}`, (a, player, b) => anyOf(a, player, b)),
  phrase(t`${playerNoun}, ${singular}, or ${singular}`, (player, a, b) => anyOf(player, a, b)),
  phrase(t`${separated(singular, ",")}, or ${playerNoun}`, (all, player) =>
    all.length > 1 ? anyOf(...all, player) : undefined,
  ),
);

/** One phrase, as against a list of them. */
export const object = category<Selector>("object", (value, span) => placed(value, "noun", span));
const mixed = category<Selector>("object or player", (value, span) => placed(value, "noun", span));
const chosen = category<Selector<"choose">>("chosen objects");

/** What a noun says of things that have since been moved. "Spell" tells them from abilities that were countered too. */
export const stillTrue = (noun: Filter, done: string): Filter[] =>
  (noun.kind === "and" ? noun.of : [noun]).filter(
    ({ kind }) => kind !== "in" && (kind !== "spell" || done === "countered"),
  );

/** Those of a pronoun's objects that fit its noun, where the noun says more than "card". */
export function fitting(done: string, noun: Filter, isPlural: boolean | undefined, narrows: boolean): Selector {
  const whole = pronoun({ wants: "object", done, noun, ...(isPlural === undefined ? {} : { plural: isPlural }) });
  const parts = stillTrue(noun, done);
  if (!narrows || parts.length === 0) return whole;
  return said<Selector>({ kind: "among", of: whole, filter: allOf(...parts) }, { plural: isPlural ?? true });
}

/** "Creature cards exiled this way". */
export const doneThisWay: Category<Selector> = phrase(
  t`${description} [that was|that were] ${participle} this way`,
  (noun, done) =>
    // In "card with mana value equal to the number of creatures sacrificed this way", it is said of the creatures.
    factsOf(noun).modified && hasKind(noun, "count") ? undefined : fitting(done, noun, factsOf(noun).plural, true),
);

const all = (filter: Filter): Selector => said(each(filter), { plural: true, ...modifiedFact(filter) });
const modifiedFact = (filter: Filter): { modified?: true } => (factsOf(filter).modified ? { modified: true } : {});
const notPronoun = (selector: Selector): Selector | undefined => {
  const wanted = factsOf(selector).pronoun;
  return wanted && "plural" in wanted && wanted.plural && !wanted.noun && !wanted.done ? undefined : selector;
};

/** An `object` that is about to be given more words, and so a longer span. */
const unplaced = phrase(t`${object}`, unplace);

const side = words<Filter>({
  "you control": YOU_CONTROL,
  "you don't control": not(YOU_CONTROL),
  "(an|the) opponent controls": controlledBy(each({ kind: "opponent", of: YOU })),
});

const topCards = (size: Amount, player: Selector): Selector =>
  said<Selector>(
    { kind: "topOfLibrary", player, count: size },
    { plural: size !== 1 || (player.kind !== "recall" && factsOf(player).plural === true) },
  );

export const objectPhrases: Text = [
  rule(range, t`${count}`, (size) => ({ min: size, max: size })),
  // The first noun's modifier keeps the two apart, and the second starts afresh with its state.
  rule(object, t`target ${singular} or ${worded(singular)}`, (first, { value: second, text }) =>
    factsOf(first).modified && /^(tapped|exiled) /.test(text)
      ? target({ filter: anyOf(first, second), ...ONE })
      : undefined,
  ),
  rule(range, t`up to ${count}`, (max) => ({ min: 0, max })),
  rule(range, t`any number of`, () => ({ min: 0, max: "any" })),
  rule(range, t`${number} or more`, (min) => ({ min, max: "any" })),
  rule(range, t`${list(number, "or", 2)}`, (sizes) => {
    const [min = 0] = sizes;
    return sizes.every((size, index) => size === min + index) ? { min, max: min + sizes.length - 1 } : undefined;
  }),

  rule(object, t`~`, () => SELF),
  rule(object, t`${words({ [GRANTOR_WORD]: true })}`, (named) => (named ? { kind: "grantor" } : undefined)),
  rule(object, t`~ from|in ${place}`, (where) => said(SELF, { zones: zonesOf(inPlace(where)) })),
  specific(
    rule(
      object,
      t`${words({ enchanted: "303.4m", equipped: "301.5f", fortified: "301.6" })} ${bareNoun}`,
      (cited, { noun, plural }) =>
        plural ? undefined : said<Selector>({ kind: "attached" }, { known: noun, cites: [cited] }),
    ),
  ),
  rule(object, t`it`, () => pronoun({ wants: "object", plural: false })),
  rule(object, t`he|she|him|her`, () => SELF),
  rule(object, t`itself|himself|herself`, () => pronoun({ wants: "object", reflexive: true })),
  rule(object, t`(they|them|each of them|all of them|both of them|they each)`, () =>
    pronoun({ wants: "object", plural: true }),
  ),
  rule(object, t`that|the ${bareNoun}`, ({ noun, plural }) =>
    plural ? undefined : pronoun({ wants: "object", plural: false, noun }),
  ),
  rule(object, t`(those|both|the) ${bareNoun}`, ({ noun, plural }) =>
    plural === false ? undefined : pronoun({ wants: "object", plural: true, noun }),
  ),
  rule(object, t`each of those ${bareNoun}`, ({ noun, plural }) =>
    plural === false ? undefined : said(pronoun({ wants: "object", plural: true, noun }), { distributive: true }),
  ),
  rule(object, t`(the|each of the) ${participle} ${bareNoun}`, (done, { noun, plural }) =>
    fitting(done, noun, plural, noun.kind === "and" && noun.of.some(({ kind }) => kind === "card")),
  ),
  rule(object, t`each ${participle} ${bareNoun}`, (done, { noun, plural }) =>
    done === "chosen" && !plural ? said(fitting(done, noun, true, false), { distributive: true }) : undefined,
  ),
  rule(object, t`[the|all|each of the] ${doneThisWay}`, (those) => those),
  rule(object, t`each ${doneThisWay}`, (those) => said(those, { plural: true, distributive: true })),

  rule(object, t`target ${singular}`, (filter) => target({ filter, ...ONE })),
  rule(object, t`(another|a second) target ${singular}`, (filter) => target({ filter: other(filter), ...ONE })),
  rule(object, t`[each of] ${range} target ${description}`, (size, filter) =>
    agreeing(size, filter) ? ofOnePlayer(target({ filter, ...size }), filter) : undefined,
  ),
  rule(object, t`[each of] ${range} other target ${description}`, (size, filter) =>
    target({ filter: other(filter), ...size }),
  ),

  rule(object, t`each ${description}`, (filter) =>
    factsOf(filter).plural ? undefined : said(all(filter), { distributive: true }),
  ),
  rule(object, t`all [the] ${plural}`, all),
  rule(object, t`${plural}`, (filter) => said(all(filter), { bare: true })),
  rule(object, t`the top card of ${whose} library`, (player) => topCards(1, player)),
  rule(object, t`the top ${count} cards of ${whose} library`, topCards),

  rule(chosen, t`${range} ${description}`, (size, filter) => {
    if (isChoicePerOwner(filter, size)) return undefined;
    const selector = choose(filter, size);
    const isPlural = factsOf(filter).plural === true;
    return selector.kind === "choose" && agreeing(size, filter) && !(size.max === 1 && isPlural)
      ? said(selector, modifiedFact(filter))
      : undefined;
  }),
  rule(chosen, t`any ${singular}`, (filter) => ({ kind: "choose", filter, ...ONE })),
  rule(chosen, t`another ${singular}`, (filter) => ({ kind: "choose", filter: other(filter), ...ONE })),
  rule(chosen, t`${range} of ${object}`, (size, group) => {
    const filter: Filter = { kind: "is", of: group };
    const isGroup = factsOf(group).plural && group.kind !== "each" && group.kind !== "choose";
    return isGroup
      ? said<Selector<"choose">>({ kind: "choose", filter, ...size }, { plural: size.max !== 1, known: knownOf(group) })
      : undefined;
  }),
  rule(object, t`${chosen}`, (some) => some),
  rule(object, t`${chosen} of their choice`, (some) => ({ ...some, chooser: ACTOR })),
  rule(object, t`${chosen} of your choice`, (some) => ({ ...some, chooser: YOU })),
  rule(object, t`${chosen} [chosen] at random`, (some) => ({ ...some, atRandom: true })),
  rule(object, t`${unplaced} of ${whose} choice that ${holder} controls`, (some, chooser, player) => {
    const { slot } = factsOf(some);
    return slot && !slot.chooser
      ? said(some, { slot: { ...slot, chooser, filter: allOf(slot.filter, controlledBy(player)) } })
      : undefined;
  }),
  rule(object, t`${chosen} [chosen] at random from ${place}`, (some, where) =>
    isChoicePerOwner(inPlace(where), some)
      ? undefined
      : { ...some, filter: allOf(some.filter, inPlace(where)), atRandom: true },
  ),

  rule(objects, t`${object}`, (only) => only),
  rule(objects, t`${list(object, "and", 2)}`, union),

  rule(its, t`its`, () => pronoun({ wants: "object", plural: false, possessive: true })),
  rule(its, t`his|her`, () => SELF),
  rule(its, t`their`, () => pronoun({ wants: "object", plural: true, possessive: true })),
  rule(its, t`${object}'s`, (possessor) =>
    possessor.kind === "choose" || factsOf(possessor).modified ? undefined : possessor,
  ),

  rule(mixed, t`any target`, () => target({ filter: ANY_TARGET, ...ONE })),
  rule(mixed, t`(any other|another) target`, () => target({ filter: other(ANY_TARGET), ...ONE })),
  rule(mixed, t`[each of] ${range} target(s)`, (size) => target({ filter: ANY_TARGET, ...size })),
  rule(mixed, t`[each of] ${range} other target(s)`, (size) => target({ filter: other(ANY_TARGET), ...size })),
  rule(mixed, t`target ${mixedNoun}`, (filter) => target({ filter, ...ONE })),
  rule(object, t`the spell you cast`, () =>
    pronoun({ wants: "object", plural: false, noun: { kind: "spell" }, ofEvent: true }),
  ),
  rule(object, t`the other ${bareNoun}`, ({ noun, plural }) =>
    plural ? undefined : pronoun({ wants: "object", plural: false, noun, ofEvent: true }),
  ),
  rule(object, t`the chosen ${bareNoun} ${side}`, ({ noun, plural }, filter) =>
    plural
      ? undefined
      : said<Selector>(
          { kind: "among", of: pronoun({ wants: "object", done: "chosen", noun }), filter },
          { plural: false },
        ),
  ),
  rule(object, t`target ${singular} chosen at random`, (filter) => target({ filter, ...ONE, atRandom: true })),
  rule(mixed, t`a ${mixedNoun}`, (filter) => choose(filter, ONE)),
  rule(mixed, t`any target chosen at random`, () => target({ filter: ANY_TARGET, ...ONE, atRandom: true })),
  rule(mixed, t`[each of] ${range} target ${mixedNoun}`, (size, filter) => target({ filter, ...size })),
  rule(mixed, t`each ${mixedNoun}`, (filter) => said(all(filter), { distributive: true })),
  rule(mixed, t`that ${mixedNoun}`, (noun) => pronoun({ wants: "either", plural: false, noun })),
  rule(mixed, t`(them|each of them)`, () => pronoun({ wants: "either", plural: true })),
  rule(mixed, t`${object}`, notPronoun),
  rule(mixed, t`${players}`, (who) => (who.kind === "union" ? undefined : notPronoun(who))),
  rule(anything, t`${mixed}`, (only) => only),
  rule(anything, t`${list(mixed, "and", 2)}`, union),
  rule(object, t`${unplaced} ${together}`, takenTogether),
  rule(object, t`${unplaced} ${together} from|in ${place}`, (some, test, where) =>
    takenTogether(narrowed(some, inPlace(where)), test),
  ),
  rule(object, t`${unplaced} from|in a single graveyard`, (some) =>
    takenTogether(narrowed(some, inZone("graveyard")), haveOneOwner),
  ),
  rule(together, t`with total ${measure} ${bound}`, (what, { comparison, amount }) => (of) => ({
    kind: "compare",
    left: { kind: "measured", measure: what, of, take: "total" },
    comparison,
    right: amount,
  })),
  rule(object, t`the ${bareNoun} ${side}`, ({ noun, plural }, filter) =>
    plural ? undefined : pronoun({ wants: "object", plural: false, noun: allOf(noun, filter) }),
  ),
  rule(object, t`${chosen} of their choice ${postModifier}`, (some, more) => ({
    ...some,
    filter: allOf(some.filter, more),
    chooser: ACTOR,
  })),
  rule(object, t`${unplaced} of ${whose} choice`, (some, chooser) => {
    const { slot } = factsOf(some);
    if (slot?.chooser) return undefined;
    if (slot) return chooser.kind === "you" ? some : said(some, { slot: { ...slot, chooser } });
    const isAnother = chooser.kind !== "you" && factsOf(chooser).pronoun?.wants !== "player";
    return some.kind === "choose" && !some.chooser && isAnother ? { ...some, chooser } : undefined;
  }),
  rule(chosen, t`${list(oneOf(t`a ${singular}`, phrase(t`another ${singular}`, other)), "or", 2)}`, (options) => {
    const of = inOnePlace(options.map((filter) => choose(filter, ONE))).flatMap((part) => filterOf(part) ?? []);
    return { kind: "choose", filter: anyOf(...of), ...ONE };
  }),
  rule(range, t`exactly ${number}`, (size) => ({ min: size, max: size })),
  rule(chosen, t`either of ${object}`, (two) =>
    factsOf(two).pronoun && factsOf(two).plural
      ? said<Selector<"choose">>(
          { kind: "choose", filter: { kind: "is", of: two }, ...ONE },
          { plural: false, known: knownOf(two) },
        )
      : undefined,
  ),
  rule(object, t`${unplaced} ${together} that each have ${feature}`, (some, test, more) =>
    takenTogether(narrowed(some, more), test),
  ),
  // A search may find none of them, but not fewer.
  specific(
    rule(object, t`exactly ${number} ${plural} ${together}`, (size, filter, test) =>
      takenTogether(choose(filter, { min: size, max: size }), (of) => ({
        kind: "and",
        of: [{ kind: "compare", left: { kind: "count", of }, comparison: "=", right: size }, test(of)],
      })),
    ),
  ),
  rule(object, t`${unplaced} ${side}`, (some, filter) =>
    factsOf(some).slot?.chooser && !hasKind(factsOf(some).slot?.filter, "controlledBy")
      ? narrowed(some, filter)
      : undefined,
  ),
  rule(object, t`${chosen} of ${whose} choice from ${place}`, (some, chooser, where) =>
    chooser.kind === "choose" ? { ...some, filter: allOf(some.filter, inPlace(where)), chooser } : undefined,
  ),
  rule(object, t`a target ${singular}`, (filter) => target({ filter, ...ONE })),
  rule(object, t`the targeted ${bareNoun}`, ({ noun, plural }) =>
    pronoun({ wants: "object", plural: plural ?? false, noun, targetedBy: "you" }),
  ),
  rule(
    object,
    t`the ${bareNoun} ${words({ you: "you", "your opponent": "another player" })} chose`,
    ({ noun, plural }, targetedBy) =>
      plural ? undefined : pronoun({ wants: "object", plural: false, noun, targetedBy }),
  ),
  rule(object, t`the ${bareNoun} ${participle} to pay ~'s additional cost`, ({ noun, plural }, done) =>
    fitting(done, noun, plural, false),
  ),
  rule(mixed, t`any target of ${whose} choice`, (chooser) =>
    chooser.kind === "you" ? undefined : target({ filter: ANY_TARGET, ...ONE, chooser }),
  ),
  rule(object, t`~ from ${place} or from ${place}`, (first, second) =>
    said(SELF, { zones: [...first.zones, ...second.zones] }),
  ),
  rule(chosen, t`a random ${singular}`, (filter) =>
    said<Selector<"choose">>({ kind: "choose", filter, ...ONE, atRandom: true }, { plural: false }),
  ),
  rule(object, t`all ${adjective} and all ${adjective} ${plural}`, (first, second, filter) =>
    first.kind === "color" && second.kind === "color"
      ? all(said(allOf(filter, anyOf(first, second)), factsOf(unplace(filter))))
      : undefined,
  ),
  // 601.2c: no two of them are the same.
  rule(mixed, t`any target, then choose another target for each ${perEach}`, (more) => {
    const size: Amount = { kind: "sum", of: [1, more] };
    return target({ filter: ANY_TARGET, min: size, max: size });
  }),
  rule(object, t`${range} target ${plural} and/or other ${plural}`, (size, first, second) =>
    factsOf(first).modified || factsOf(second).modified
      ? undefined
      : target({ filter: anyOf(first, other(second)), ...size }),
  ),
  rule(anything, t`each of ${list(oneOf(object, players), "and/or", 2)}`, (all) =>
    all.every((one) => factsOf(one).slot?.min === 0) ? union(all) : undefined,
  ),
];
