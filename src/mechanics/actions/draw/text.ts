import type { Amount, AmountNode } from "../../../ir/amount.ts";
import { atLeast, doneBy, IS_YOU, recalling, surplus, timesThisTurn } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { eitherOf, leavesOf, type Pattern } from "../../../ir/pattern.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import {
  amount,
  aPlayer,
  asFilter,
  count,
  digits,
  during,
  type EventOf,
  each,
  effect,
  event,
  eventKind,
  list,
  number,
  oneOf,
  ordinal,
  outcome,
  payable,
  perEach,
  phrase,
  placedAs,
  playerPredicate,
  playerVerb,
  pronoun,
  REPLACED_ONLY,
  REPLACED_OR_FORBIDDEN,
  rule,
  said,
  sentence,
  sentences,
  specific,
  staticSentence,
  type Text,
  t,
  thatMuch,
  times,
  transitive,
  words,
} from "../../../oracle/index.ts";
import { countOf, rounding } from "../../../oracle/nouns/amounts.ts";
import { compare, simpleCondition } from "../../../oracle/nouns/conditions.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { insteadOf, optionallyInsteadOf, wouldEvent } from "../../replacement/text.ts";
import { cards, discardSoMany } from "../discard/text.ts";
import "./ir.ts";

const draws = (player: Filter): Pattern => ({ kind: "draws", player });
const nthDraw = (player: Filter, nth: number): Pattern => ({
  kind: "nthThisTurn",
  of: draws(player),
  nth,
  per: "player",
});

const isDraw = (event: Pattern): boolean => leavesOf(event).every(({ kind }) => kind === "draws");

const certainCards = oneOf<EventOf>(
  phrase(
    t`your|their ${ordinal} card ${during}`,
    (nth, condition): EventOf =>
      (player) =>
        condition.kind === "during" && !condition.steps
          ? { kind: "while", of: nthDraw(player, nth), condition }
          : undefined,
  ),
  words<EventOf>({
    "a card (except|other than) the first one you|they draw in each of your|their draw steps": (player) => ({
      kind: "draws",
      player,
      exceptFirstInDrawStep: true,
    }),
  }),
  phrase(
    t`your|their ${list(ordinal, "or")} card (each turn|in a turn)`,
    (nths): EventOf =>
      (player) =>
        eitherOf(nths.map((nth) => nthDraw(player, nth))),
  ),
);

const DRAWER: Selector = recalling("player");

/** The card that would be drawn. */
const nextCard = placedAs("noun", words<Selector>({ it: { kind: "topOfLibrary", player: DRAWER, count: 1 } }), {
  plural: false,
});
const revealsIt = phrase(t`they reveal ${nextCard}`, (objects): Effect => doneBy(DRAWER, { kind: "reveal", objects }));

export const drawing: Text = [
  transitive("draw", {
    instruction: phrase(t`${cards}`, (size): Effect => ({ kind: "draw", count: size })),
    event: (player, object) => (player && object.kind === "card" ? draws(player) : undefined),
    makesNewObject: true,
    // 121.2: cards are drawn one at a time.
    without: ["one or more"],
  }),
  rule(effect, t`draw(s) another card`, () => ({ kind: "draw", count: 1 })),
  rule(effect, t`draw(s) up to ${count} cards`, (size) => ({ kind: "draw", count: size, upTo: true })),
  payable("draw"),
  outcome("draw", () => ({ done: "drawn", amount: "cards", handles: { kind: "card" } })),

  playerVerb("draw", { event: certainCards, without: ["past"] }),
  eventKind("draws", REPLACED_OR_FORBIDDEN, ({ player }) => ({ player })),
  rule(playerPredicate, t`can't draw more than ${number} card(s) each turn`, (most) => (who) => [
    {
      kind: "cant",
      event: {
        kind: "while",
        of: draws(asFilter(who)),
        condition: atLeast(most, timesThisTurn(draws(asFilter(recalling("player"))))),
      },
    },
  ]),

  rule(
    insteadOf,
    t`(skip that draw instead|that player skips that draw instead)`,
    () => (event) => (isDraw(event) ? { kind: "skip" } : undefined),
  ),
  rule(
    optionallyInsteadOf,
    t`you may skip that draw instead`,
    () => (event) => (isDraw(event) ? { kind: "skip" } : undefined),
  ),
  rule(
    insteadOf,
    t`instead that player skips that draw and ${sentence}`,
    (instead) => (event) => (isDraw(event) ? { kind: "instead", effect: instead } : undefined),
  ),
  rule(wouldEvent, t`${aPlayer} would draw ${number} or more cards`, (player, least) => ({
    kind: "drawsSeveral",
    player,
    least,
  })),
  eventKind("drawsSeveral", REPLACED_ONLY, ({ player }) => ({ player, amount: "cards" })),
  rule(
    effect,
    t`${words({ "gain(s)": "gainLife", "lose(s)": "loseLife" })} life and ${words({ "draw(s)": true, "discard(s)": false })} cards equal to ${amount}`,
    (kind, isDraw, size) => {
      const many: Amount = { kind: "recalled", name: "life and cards" };
      const cards: Effect = isDraw ? { kind: "draw", count: many } : discardSoMany(many);
      return inOrder({ kind: "define", name: "life and cards", amount: size }, { kind, amount: many }, cards);
    },
  ),
  rule(effect, t`draw(s) ${cards} plus a additional card for each ${perEach}`, (size, more) => ({
    kind: "draw",
    count: { kind: "sum", of: [size, more] },
  })),
  rule(effect, t`draw(s) half that many cards ${rounding}`, (round) => ({
    kind: "draw",
    count: { kind: "quotient", of: thatMuch(), by: 2, round },
  })),
  rule(event, t`you draw your first card during each of your draw steps`, () => ({
    kind: "draws",
    player: IS_YOU,
    onlyFirstInDrawStep: true,
  })),
  rule(
    sentence,
    t`for each card less than ${number} a player draws this way, that player gains ${digits} life`,
    (most, life) => {
      const drawn: Amount = countOf({ kind: "partOf", player: ACTOR, of: pronoun({ wants: "object", done: "drawn" }) });
      const amount = times(life, surplus(most, drawn));
      return doneBy(each({ kind: "player" }), { kind: "gainLife", amount });
    },
  ),
  rule(
    staticSentence,
    t`if ${aPlayer} would draw a card, ${revealsIt} instead. [then] ${sentences}`,
    (player, reveal, rest) => [
      { kind: "replace", event: draws(player), with: { kind: "instead", effect: inOrder(reveal, rest) } },
    ],
  ),
  specific(
    rule(simpleCondition, t`you didn't draw cards this way`, () =>
      compare(
        said<AmountNode>(
          { kind: "cardsDrawn", name: "" },
          { pronoun: { wants: "amount", unit: "cards", done: "drawn" } },
        ),
        { comparison: "=", amount: 0 },
      ),
    ),
  ),
  rule(object, t`the last card you drew this turn`, () =>
    said<Selector>({ kind: "lastDrawn" }, { plural: false, known: CARD }),
  ),
  rule(playerPredicate, t`draw(s) cards from the bottom of your|their library rather than the top`, () => (player) => [
    { kind: "drawsFromBottom", player },
  ]),
  rule(
    insteadOf,
    t`that player exiles that card face up instead`,
    () => (event) =>
      isDraw(event)
        ? {
            kind: "instead",
            effect: doneBy(DRAWER, {
              kind: "move",
              objects: { kind: "topOfLibrary", player: DRAWER, count: 1 },
              to: "exile",
            }),
          }
        : undefined,
  ),
];
