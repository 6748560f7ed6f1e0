import type { Amount, Measure } from "../../ir/amount.ts";
import { anyOf, asFilter, CANDIDATE, controlledBy, each, inZone, not, ownedBy } from "../../ir/build.ts";
import { allOf, type Filter, IS_SELF } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import { YOU } from "../../ir/selector.ts";
import type { Comparison } from "../../ir/terms.ts";
import { inPlace, zonesOf } from "../build.ts";
import {
  adjective,
  anObject,
  type Bound,
  bound,
  counterKind,
  description,
  feature,
  history,
  howMany,
  keywordName,
  measure,
  objects,
  place,
  plural,
  postModifier,
  quality,
} from "../categories.ts";
import { list, located, oneOf, opt, phrase, words } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { type Category, rule, specific, t } from "../rule.ts";
import { factsOf, pronoun, said } from "../said.ts";
import { cardName, digits, listedName, number } from "../terminals.ts";
import { isBranch, rewrite } from "../tree.ts";
import { filterOfPhrase, nounPhrase } from "./descriptions.ts";
import { holder } from "./players.ts";

export const measures = (what: Measure, { comparison, amount }: Bound): Filter => ({
  kind: "measures",
  measure: what,
  comparison,
  amount,
});

/** "+1/+1 counters", "counter". */
export const counters: Category<Measure> = phrase(
  t`${opt(counterKind)} counter(s)`,
  (counter): Measure => (counter ? { kind: "counters", counter } : { kind: "counters" }),
);

/** "Flying or reach", "power 4 or greater and trample". */
export const features: Category<Filter> = oneOf(
  phrase(t`${list(feature, "or|and/or")}`, (options) => anyOf(...options)),
  phrase(t`${list(feature, "and", 2)}`, (all) => allOf(...all)),
);

/** "Tapped", "red or green", "an artifact or a creature". */
export const qualities: Category<Filter> = oneOf(
  phrase(t`${list(quality, "or|and/or")}`, (options) => anyOf(...options)),
  phrase(t`[both] ${list(quality, "and", 2)}`, (all) =>
    all.filter((each) => zonesOf(each).length > 0).length > 1 ||
    (all.length > 2 && !all.every(({ kind }) => kind === "color"))
      ? undefined
      : allOf(...all),
  ),
);

/** Objects that something is compared with, where "a creature you control" means any of them. */
export const reference: Category<Selector> = phrase(t`${objects}`, (some) =>
  some.kind === "choose"
    ? some.max === 1
      ? said(each(some.filter), {
          indefinite: true,
          at: factsOf(some).at ?? 0,
          end: factsOf(some).end ?? 0,
          open: true,
        })
      : undefined
    : some.kind === "union"
      ? undefined
      : some,
);

const own = (what: Measure): Amount => ({ kind: "measured", measure: what, of: CANDIDATE, take: "total" });
const stat = words<Measure>({ power: { kind: "power" }, toughness: { kind: "toughness" } });
const relative = words<Comparison>({
  "lesser|less": "<",
  "equal or lesser": "<=",
  greater: ">",
  "equal or greater": ">=",
});

function isIts(node: object): boolean {
  const wanted = factsOf(node).pronoun;
  return wanted?.wants === "object" && wanted.possessive === true && wanted.plural === false;
}

const extreme = (take: "greatest" | "least", what: Measure, among: Filter): Filter =>
  allOf(among, measures(what, { comparison: "=", amount: { kind: "measured", measure: what, of: each(among), take } }));

const superlative = words({ "greatest|highest": "greatest", "least|lowest": "least" });

const relativeClause = located(postModifier, (filter, { first }) => (first === "that" ? filter : undefined));

/** "You", "that you", before "control". "That player" is no such "that". */
const whoHas = oneOf(
  holder,
  t`that ${located(holder, (who, { first }) => (["you", "a", "your", "they"].includes(first) ? who : undefined))}`,
);

export const modifiers: Text = [
  rule(postModifier, t`${whoHas} control(s)`, controlledBy),
  rule(postModifier, t`${whoHas} own(s)`, ownedBy),
  rule(postModifier, t`${whoHas} don't|doesn't control`, (player) => not(controlledBy(player))),
  rule(postModifier, t`${whoHas} don't|doesn't own`, (player) => not(ownedBy(player))),
  rule(postModifier, t`${holder} [both] (own and control|owns and controls)`, (player) =>
    allOf(ownedBy(player), controlledBy(player)),
  ),
  rule(postModifier, t`${whoHas} control(s) but don't|doesn't own`, (player) =>
    allOf(controlledBy(player), not(ownedBy(player))),
  ),
  rule(postModifier, t`${whoHas} own(s) but don't|doesn't control`, (player) =>
    allOf(ownedBy(player), not(controlledBy(player))),
  ),
  rule(postModifier, t`in|from ${place}`, inPlace),
  rule(postModifier, t`on|from the battlefield`, () => ({ kind: "in", zone: "battlefield" })),
  rule(postModifier, t`not on the battlefield`, () => not(inZone("battlefield"))),
  rule(postModifier, t`(with|that has|that have|which have|that each have) ${features}`, (filter) => filter),
  rule(postModifier, t`(without|that doesn't have|that don't have) ${features}`, not),
  rule(postModifier, t`(that's|that is|that are) ${qualities}`, (filter) => filter),
  rule(postModifier, t`(that's not|that isn't|that aren't) ${qualities}`, not),
  rule(postModifier, t`(that's|that is|that are) neither ${quality} nor ${quality}`, (first, second) =>
    not(anyOf(first, second)),
  ),
  rule(postModifier, t`whose ${measure} is ${bound}`, measures),
  rule(postModifier, t`that ${history}`, (filter) => filter),
  rule(postModifier, t`named ${list(cardName, "or")}`, (names) =>
    anyOf(...names.map((name): Filter => ({ kind: "named", name }))),
  ),
  rule(postModifier, t`not named ${cardName}`, (name) => not({ kind: "named", name })),
  rule(postModifier, t`other than ${anObject}`, (filter) =>
    // In "a card other than a basic land card from it", the hand is that of the first card.
    filter.kind === "and" && zonesOf(filter).join() === "hand" ? undefined : not(filter),
  ),
  rule(postModifier, t`[that's|that are|that was|that were] attached to ${oneOf(holder, reference)}`, (host) => ({
    kind: "attachedTo",
    host,
  })),
  rule(postModifier, t`[from] among ${objects}`, (group) => (group.kind === "choose" ? undefined : asFilter(group))),

  rule(feature, t`${keywordName}`, (keyword) => ({ kind: "keyword", keyword })),
  rule(feature, t`[a] ${list(measure, "or")} [of] ${bound}`, (whats, limit) =>
    anyOf(...whats.map((what) => measures(what, limit))),
  ),
  rule(feature, t`${howMany} ${counters} on it|them|him|her`, (limit, what) => measures(what, limit)),
  rule(feature, t`${counters} on it|them|him|her`, (what) => measures(what, { comparison: ">=", amount: 1 })),
  rule(feature, t`the greatest|highest ${measure} among ${description}`, (what, among) =>
    extreme("greatest", what, among),
  ),
  rule(feature, t`the least|lowest ${measure} among ${description}`, (what, among) => extreme("least", what, among)),

  rule(quality, t`${adjective}`, (filter) => filter),
  rule(quality, t`a ${nounPhrase}`, (noun) =>
    noun.number === "many" || noun.and ? undefined : filterOfPhrase(noun, true),
  ),

  rule(quality, t`${nounPhrase}`, (noun) =>
    noun.number === "one" || noun.and ? undefined : filterOfPhrase(noun, true),
  ),
  rule(quality, t`in ${place}`, inPlace),
  rule(quality, t`on the battlefield`, () => ({ kind: "in", zone: "battlefield" })),
  rule(quality, t`attached to ${anObject}`, (host) => ({ kind: "attachedTo", host: each(host) })),
  rule(postModifier, t`controlled by ${holder}`, controlledBy),
  rule(quality, t`controlled by ${holder}`, controlledBy),
  rule(postModifier, t`owned by ${holder}`, ownedBy),
  rule(postModifier, t`named ${list(listedName, "and", 2)}`, (names) =>
    names.length > 2 ? anyOf(...names.map((name): Filter => ({ kind: "named", name }))) : undefined,
  ),
  rule(postModifier, t`${holder} controlled`, (player) => ({ kind: "controlledBy", player, past: true })),
  rule(postModifier, t`your team controls`, () =>
    controlledBy(each(allOf({ kind: "player" }, not({ kind: "opponent", of: YOU })))),
  ),
  rule(postModifier, t`except [for] ${oneOf(anObject, plural)}`, not),
  rule(postModifier, t`except [for] those ${postModifier}`, not),
  rule(postModifier, t`other than ${plural}`, not),
  rule(feature, t`power and toughness [each] ${bound}`, (limit) =>
    allOf(measures({ kind: "power" }, limit), measures({ kind: "toughness" }, limit)),
  ),
  rule(feature, t`total power and toughness ${bound}`, ({ comparison, amount }) => ({
    kind: "suchThat",
    condition: {
      kind: "compare",
      left: { kind: "sum", of: [own({ kind: "power" }), own({ kind: "toughness" })] },
      comparison,
      right: amount,
    },
  })),
  rule(feature, t`${measure} ${list(number, "or", 2)}`, (what, sizes) =>
    anyOf(...sizes.map((amount) => measures(what, { comparison: "=", amount }))),
  ),
  // In "spell with mana value less than the number of cards in its controller's graveyard", "its" is each such spell's.
  rule(feature, t`${measure} ${bound}`, (what, { comparison, amount }) => {
    const right = rewrite(amount, (node) =>
      node.kind === "controllerOf" && isBranch(node.of) && isIts(node.of) ? { ...node, of: CANDIDATE } : undefined,
    );
    return right === amount
      ? undefined
      : { kind: "suchThat", condition: { kind: "compare", left: own(what), comparison, right } };
  }),
  rule(feature, t`${relative} ${measure}`, (comparison, what) => {
    const of = pronoun({ wants: "object", plural: false, possessive: true });
    return measures(what, { comparison, amount: { kind: "measured", measure: what, of, take: "total" } });
  }),
  // "Than each creature" is not their total.
  rule(feature, t`${relative} ${measure} than ${reference}`, (comparison, what, of) =>
    of.kind === "each"
      ? undefined
      : measures(what, { comparison, amount: { kind: "measured", measure: what, of, take: "total" } }),
  ),
  specific(
    rule(
      feature,
      t`${stat} ${words<Comparison>({ "greater than": ">", "equal to": "=" })} its|their ${stat}`,
      (what, comparison, rival) =>
        what === rival
          ? undefined
          : { kind: "suchThat", condition: { kind: "compare", left: own(what), comparison, right: own(rival) } },
    ),
  ),
  rule(adjective, t`${digits}/${digits}`, (power, toughness) =>
    allOf(
      measures({ kind: "power" }, { comparison: "=", amount: power }),
      measures({ kind: "toughness" }, { comparison: "=", amount: toughness }),
    ),
  ),
  rule(quality, t`exiled`, () => ({ kind: "in", zone: "exile" })),
  rule(postModifier, t`in exile and|or in ${place}`, (where) => anyOf(inZone("exile"), inPlace(where))),
  rule(postModifier, t`${holder} neither own(s) nor control(s)`, (player) =>
    allOf(not(ownedBy(player)), not(controlledBy(player))),
  ),
  rule(postModifier, t`with ${features} and with ${features}`, (first, second) => allOf(first, second)),
  rule(postModifier, t`${relativeClause} or ${relativeClause}`, (first, second) => anyOf(first, second)),
  rule(quality, t`another ${nounPhrase}`, (noun) =>
    noun.number === "many" || noun.and ? undefined : allOf(filterOfPhrase(noun, true), not(IS_SELF)),
  ),
  rule(feature, t`${measure} less than or equal to ${reference}`, (what, of) =>
    factsOf(of).pronoun
      ? measures(what, { comparison: "<=", amount: { kind: "measured", measure: what, of, take: "total" } })
      : undefined,
  ),
  // Without "among", it is the greatest of those that the noun describes.
  rule(nounPhrase, t`${nounPhrase} with the ${superlative} ${measure}`, (noun, take, what) =>
    noun.closed || zonesOf(filterOfPhrase(noun))[0] !== "battlefield"
      ? undefined
      : { ...noun, modifiers: [...noun.modifiers, extreme(take, what, filterOfPhrase(noun))], closed: true },
  ),
];
