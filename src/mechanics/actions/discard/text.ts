import type { Amount } from "../../../ir/amount.ts";
import { asCost, chooseExactly, chooseOne, ownedBy, withEffects } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { ACTOR, SELF, type Selector } from "../../../ir/selector.ts";
import {
  ability,
  amount,
  aPlayer,
  type Category,
  count,
  each,
  effect,
  eventKind,
  functionsIn,
  inZone,
  narrowed,
  number,
  oneOf,
  outcome,
  payable,
  perEach,
  phrase,
  REPLACED_ONLY,
  rule,
  statics,
  surplus,
  type Text,
  t,
  times,
  words,
  X,
} from "../../../oracle/index.ts";
import { countOf, rounding } from "../../../oracle/nouns/amounts.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { fraction, unrounded } from "../../nouns/halves/text.ts";
import { wouldEvent } from "../../replacement/text.ts";
import { destination } from "../move/destinations.ts";
import { BURIED, GATHERED } from "../move/nouns.ts";
import { movingVerb } from "../zone-changes/events.ts";
import "./ir.ts";

const IN_OWN_HAND: Filter = allOf(inZone("hand"), ownedBy(ACTOR));

const half = (zone: "hand" | "library", round: "up" | "down"): Amount => ({
  kind: "quotient",
  of: countOf(each(allOf(CARD, inZone(zone), ownedBy(ACTOR)))),
  by: 2,
  round,
});

/** Numbers of cards that are not a plain `count`: "cards equal to its power". */
export const cardsEqualTo: Category<Amount> = oneOf(
  t`[a number of] cards equal to ${amount}`,
  t`as many cards as ${amount}`,
);

/** "Two cards", "an additional card", "cards equal to its power". */
export const cards: Category<Amount> = oneOf(
  t`${count} [additional|more] card(s)`,
  cardsEqualTo,
  phrase(t`half x cards ${rounding}`, (round): Amount => ({ kind: "quotient", of: X, by: 2, round })),
  phrase(
    t`${count} cards ${words({ plus: 1, minus: -1 })} ${count}`,
    (size, sign, more): Amount => ({
      kind: "sum",
      of: [size, times(sign, more)],
    }),
  ),
);

const discard = (some: Selector): Effect => ({ kind: "discard", objects: narrowed(some, IN_OWN_HAND) });
export const discardSoMany = (size: Amount): Effect => discard(chooseExactly(size, CARD));

export const discarding: Text = [
  movingVerb("discard", discard),
  rule(effect, t`discard(s) your|their hand(s)`, () => discard(each(CARD))),
  rule(effect, t`discard(s) ${cardsEqualTo}`, discardSoMany),
  rule(effect, t`discard(s) all but ${number} card(s)`, (kept) =>
    discardSoMany(surplus(countOf(each(allOf(CARD, IN_OWN_HAND))), kept)),
  ),
  rule(effect, t`discard(s) ${count} card(s) for each ${perEach}`, (size, factor) =>
    discardSoMany(times(size, factor)),
  ),
  rule(effect, t`discard(s) half the cards in your|their hand ${rounding}`, (round) =>
    discardSoMany(half("hand", round)),
  ),
  movingVerb(
    "mill",
    phrase(t`${cards}`, (size): Effect => ({ kind: "mill", count: size })),
  ),
  rule(effect, t`mill(s) half your|their library ${rounding}`, (round) => ({
    kind: "mill",
    count: half("library", round),
  })),
  payable("discard", "mill"),
  outcome("discard", () => ({ done: ["discarded", BURIED], amount: "cards" })),
  outcome("mill", (node) => ({
    done: ["milled", GATHERED, BURIED],
    amount: "cards",
    introduces: { filter: CARD, plural: node.count !== 1 },
  })),
  // 113.6j
  functionsIn((ability) =>
    ability.kind === "activated" &&
    ability.cost.some(
      (part) => part.kind === "action" && part.effect.kind === "discard" && part.effect.objects.kind === "self",
    )
      ? ["hand"]
      : undefined,
  ),
  rule(wouldEvent, t`${aPlayer} would mill one or more cards`, (player) => ({ kind: "mills", player })),
  eventKind("mills", REPLACED_ONLY, ({ player }) => ({ player, amount: "cards" })),
  rule(
    statics,
    t`if a effect causes ${aPlayer} to discard a card, discard it, but you may put it ${destination} instead of into your graveyard`,
    (player, where) => [
      {
        kind: "replace",
        optional: true,
        event: {
          kind: "moves",
          object: allOf(CARD, { kind: "discardedByEffect" }),
          verb: "discard",
          player,
          cause: allOf(),
        },
        with: { kind: "moveElsewhere", ...where, insteadOf: "graveyard" },
      },
    ],
  ),
  rule(effect, t`discard(s) ${fraction} the cards in your|their hand`, (by) =>
    discardSoMany(unrounded(countOf(each(allOf(CARD, IN_OWN_HAND))), by)),
  ),
  rule(ability, t`you may discard ~ any time you could cast a instant`, () =>
    withEffects(
      [
        {
          kind: "specialAction",
          word: "discard",
          cost: asCost({ kind: "discard", objects: SELF }),
          effect: inOrder(),
        },
      ],
      { zones: ["hand"] },
    ),
  ),
];

export const DISCARD: Effect = {
  kind: "discard",
  objects: chooseOne(allOf(CARD, IN_OWN_HAND)),
};
