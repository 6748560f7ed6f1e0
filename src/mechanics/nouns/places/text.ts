import type { Amount } from "../../../ir/amount.ts";
import {
  CANDIDATE,
  controlledBy,
  doneBy,
  ownedBy,
  recalling,
  selectAs,
  surplus,
  timesThisTurn,
  when,
  YOU_OWN,
} from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { ACTOR, type Selector, YOU } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import {
  adjective,
  amount,
  anyOf,
  asFilter,
  clause,
  condition,
  continuous,
  description,
  each,
  effect,
  event,
  factsOf,
  feature,
  inPlace,
  inZone,
  list,
  not,
  number,
  objects,
  oneOf,
  perEach,
  phrase,
  place,
  playerModifier,
  playerState,
  players,
  plural,
  postModifier,
  pronoun,
  quality,
  rewrite,
  rule,
  said,
  sentence,
  separated,
  singular,
  specific,
  type Text,
  t,
  times,
  typeWord,
  whose,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { compare, some, thereAre } from "../../../oracle/nouns/conditions.ts";
import { filterOfPhrase, type NounPhrase, nounPhrase } from "../../../oracle/nouns/descriptions.ts";
import { holder, OPPONENT, playerNoun, playersNoun } from "../../../oracle/nouns/players.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { hasPronoun } from "../../../oracle/tree.ts";
import { suchThat } from "../../triggers/looking-back.ts";

/** Descriptions and conditions that say where cards are, and whose. */

const cardsOf = (player: Selector, zone: Zone, filter: Filter = CARD): Selector =>
  each(allOf(filter, inZone(zone), ownedBy(player)));

/** "Creature on the battlefield or creature card in a graveyard": each has its own modifiers, and its own zone. */
const inEitherZone = phrase(t`${nounPhrase} or|and/or ${nounPhrase}`, (left, right): Filter | undefined => {
  const [first, second] = zonesOf(filterOfPhrase(right)).join() === "battlefield" ? [right, left] : [left, right];
  const [one, another] = [filterOfPhrase(first), filterOfPhrase(second)];
  const isWhole = ({ modifiers, and }: NounPhrase): boolean => modifiers.length > 0 && !and;
  const isApart =
    zonesOf(one).join() === "battlefield" && zonesOf(another).length > 0 && !zonesOf(another).includes("battlefield");
  const isCard = second.terms.every(({ head }) => head?.kind === "card");
  if (!isWhole(first) || !isWhole(second) || !isApart || !isCard || first.number !== second.number) return undefined;
  return said(anyOf(one, another), { plural: first.number === "many", modified: true, closed: true });
});

/** "Legendary or Rat", "basic, Sphere, or Locus". */
const adjectiveOrTypes = phrase(
  t`${adjective} ${oneOf(
    phrase(t`or|and|and/or ${typeWord}`, (only) => [only]),
    phrase(t`, ${separated(typeWord, ",")}, or|and ${typeWord}`, (first, last) => [...first, last]),
  )}`,
  (first, types) =>
    first.kind === "color" || first.kind === "supertype"
      ? anyOf(first, ...types.map(({ filter }) => filter))
      : undefined,
);

const playersWhose = (test: Condition): Selector => each(allOf({ kind: "player" }, suchThat(test)));
const handSize = (player: Selector): Amount => countOf(cardsOf(player, "hand"));
const largestHand = (among: Filter): Amount => ({
  kind: "extreme",
  of: handSize(CANDIDATE),
  among: each(among),
  take: "greatest",
});

/** What is in the hand now, less what has come and with what has gone. */
const handAsTurnBegan: Amount = {
  kind: "sum",
  of: [handSize(YOU), movesThisTurn({ from: ["hand"] }), times(-1, movesThisTurn({ to: ["hand"] }))],
};

function movesThisTurn(way: { from: Zone[] } | { to: Zone[] }): Amount {
  return timesThisTurn({ kind: "moves", object: allOf(CARD, YOU_OWN), ...way });
}

export const places: Text = [
  rule(description, t`${inEitherZone}`, (filter) => filter),
  rule(singular, t`${inEitherZone}`, (filter) => (factsOf(filter).plural ? undefined : filter)),
  rule(nounPhrase, t`${adjectiveOrTypes} ${nounPhrase}`, (filter, noun) => {
    const [only, another] = noun.terms;
    // "A red or Goblin spell" is read where spells are.
    return only &&
      !another &&
      noun.modifiers.length === 0 &&
      only.adjectives.length === 0 &&
      only.head?.kind !== "spell"
      ? { ...noun, terms: [{ ...only, adjectives: [filter] }] }
      : undefined;
  }),
  rule(postModifier, t`${holder} own(s) or control(s)`, (player) => anyOf(ownedBy(player), controlledBy(player))),
  rule(
    playerState,
    t`own(s) ${some}`,
    ({ size, filter }) =>
      (player) =>
        zonesOf(filter).length > 0 ? thereAre(size, each(allOf(filter, ownedBy(player)))) : undefined,
  ),
  rule(
    playerState,
    t`own(s) a ${singular} ${list(oneOf(phrase(t`in ${place}`, inPlace), words({ "on the battlefield": inZone("battlefield") })), "and", 2)}`,
    (filter, all) =>
      (player): Condition | undefined =>
        zonesOf(filter).length > 0
          ? undefined
          : {
              kind: "and",
              of: all.map((where) => ({ kind: "exists", of: each(allOf(filter, where, ownedBy(player))) })),
            },
  ),
  rule(playerState, t`has|have exactly ${list(number, "(or|or exactly)", 2)} cards in hand`, (sizes) => (player) => ({
    kind: "or",
    of: sizes.map((amount) => compare(handSize(player), { comparison: "=", amount })),
  })),
  rule(perEach, t`your ${playersNoun} `, (filter) =>
    filter.kind === "and" && filter.of[0] === OPPONENT ? countOf(each(filter)) : undefined,
  ),
  rule(perEach, t`card fewer than ${number} in ${whose} hand`, (size, player) => surplus(size, handSize(player))),
  rule(perEach, t`graveyard with ${some} in it`, ({ size, filter }) =>
    countOf(playersWhose(thereAre(size, cardsOf(CANDIDATE, "graveyard", filter)))),
  ),
  rule(condition, t`there are ${some} in a single graveyard`, ({ size, filter }) => ({
    kind: "exists",
    of: playersWhose(thereAre(size, cardsOf(CANDIDATE, "graveyard", filter))),
  })),
  rule(perEach, t`cards in the hand of the ${playerNoun} with the most cards in hand`, largestHand),
  rule(condition, t`${objects} is|'s the only ${singular}`, (subject, filter) => {
    const zones = zonesOf(filter);
    if (zones.length !== 1 || subject.kind === "choose" || factsOf(subject).plural) return undefined;
    const isThere = said<Condition>(
      { kind: "still", subject, filter },
      subject.kind === "self" && zones[0] !== "battlefield" ? { zones } : {},
    );
    return { kind: "and", of: [isThere, compare(countOf(each(filter)), { comparison: "=", amount: 1 })] };
  }),
  rule(quality, t`exiled with ${feature}`, (more) => allOf(inZone("exile"), more)),
  rule(postModifier, t`outside the game`, () => inZone("outside")),
  rule(postModifier, t`from ${place} or from ${place}`, (first, second) =>
    second.zones.join() === "command" ? anyOf(inPlace(first), inPlace(second)) : undefined,
  ),
  rule(postModifier, t`that are ${quality}, [are] ${quality}, and/or have ${feature}`, (first, second, third) =>
    anyOf(first, second, third),
  ),
  rule(singular, t`${singular}, ${singular}, or ${singular}`, (first, second, third) =>
    factsOf(second).modified &&
    !factsOf(first).modified &&
    !factsOf(third).modified &&
    [first, second, third].every((one) => zonesOf(one).join() === "battlefield")
      ? anyOf(first, second, third)
      : undefined,
  ),

  rule(
    clause,
    t`each player with fewer cards in hand than the player with the most cards in hand draws cards equal to the difference`,
    () => {
      const most: Amount = { kind: "recalled", name: "most cards" };
      return inOrder(
        { kind: "define", name: "most cards", amount: largestHand({ kind: "player" }) },
        doneBy(playersWhose(compare(handSize(CANDIDATE), { comparison: "<", amount: most })), {
          kind: "draw",
          count: { kind: "sum", of: [most, times(-1, handSize(ACTOR))] },
        }),
      );
    },
  ),
  rule(playerModifier, t`on your team`, () => not(OPPONENT)),

  rule(
    sentence,
    t`${clause} if you had no cards in hand at the beginning of this turn. if you had a card in hand, ${clause}`,
    (ifSo, otherwise) => when(compare(handAsTurnBegan, { comparison: "=", amount: 0 }), ifSo, otherwise),
  ),
  rule(condition, t`${amount} was different from ${amount}`, (left, amount) => ({
    kind: "not",
    of: compare(left, { comparison: "=", amount }),
  })),
  rule(sentence, t`choose ${players}. ${sentence}`, (who, next) => {
    const test =
      who.kind === "choose" && who.filter.kind === "and"
        ? who.filter.of.find((part) => part.kind === "suchThat")?.condition
        : undefined;
    if (test?.kind !== "compare" || test.comparison !== ">") return undefined;
    const ofChosen = rewrite(test, ({ kind }) => (kind === "candidate" ? recalling("compared") : undefined));
    const excess: Amount = surplus(ofChosen.left, ofChosen.right);
    const does = rewrite(next, (node) => {
      const wanted = factsOf(node).pronoun;
      return wanted?.wants === "amount" && wanted.unit === "difference" ? excess : undefined;
    });
    return does === next ? undefined : inOrder(selectAs("compared", who), does);
  }),
  rule(sentence, t`for as long as ${objects} remain(s) exiled, you may play it|them if ${condition}`, (card, test) =>
    test.kind === "exists" && !hasPronoun(test)
      ? continuous(
          [{ kind: "mayPlay", player: YOU, card: allOf(asFilter(card), suchThat(test)), what: "both" }],
          INDEFINITELY,
        )
      : undefined,
  ),
  rule(effect, t`reveal(s) their library`, () => ({
    kind: "reveal",
    objects: each(allOf(CARD, inZone("library"), ownedBy(ACTOR))),
  })),
  rule(condition, t`that library contains exactly the chosen number of ${plural}`, (filter) =>
    compare(countOf(each(allOf(filter, inZone("library"), ownedBy(pronoun({ wants: "player" }))))), {
      comparison: "=",
      amount: { kind: "chosenNumber" },
    }),
  ),
  // Only the last is in the place that is named.
  specific(
    rule(singular, t`spell, ${singular}, or ${singular}`, (permanent, card) =>
      zonesOf(permanent).join() === "battlefield" && zonesOf(card).join() === "graveyard"
        ? anyOf({ kind: "spell" }, permanent, card)
        : undefined,
    ),
  ),
  // Counts and conditions that range over the players.
  rule(perEach, t`of your ${playersNoun}`, (filter) =>
    filter.kind === "and" && filter.of[0] === OPPONENT ? countOf(each(filter)) : undefined,
  ),

  rule(event, t`one or more of your opponents are attacked`, () => ({
    kind: "oneOrMore",
    of: { kind: "attacks", defender: OPPONENT },
  })),
  rule(condition, t`a library has ${some} in it`, ({ size, filter }) => {
    const cards = each(allOf(filter, inZone("library"), ownedBy(CANDIDATE)));
    return { kind: "exists", of: each(allOf({ kind: "player" }, suchThat(thereAre(size, cards)))) };
  }),
];
