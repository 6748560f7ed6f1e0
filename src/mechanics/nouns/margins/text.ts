import type { Amount } from "../../../ir/amount.ts";
import { CANDIDATE, controlledBy, doneBy } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import {
  amount,
  type Category,
  clause,
  condition,
  each,
  factsOf,
  inPlace,
  measure,
  number,
  oneOf,
  opt,
  phrase,
  playerModifier,
  playerPredicate,
  playerState,
  players,
  plural,
  pronoun,
  rule,
  said,
  specific,
  statics,
  type Text,
  t,
  times,
  worded,
  words,
} from "../../../oracle/index.ts";
import { countOf, LIFE, measured, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { controlled, type Holding, held as heldByPlayer } from "../../../oracle/nouns/holdings.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { holder, OPPONENT } from "../../../oracle/nouns/players.ts";
import { canonical } from "../../../oracle/tree.ts";
import { defender } from "../../combat/attacking/events.ts";
import { suchThat } from "../../triggers/looking-back.ts";

type Take = "greatest" | "least";

const cardsIn =
  (zone: "hand" | "graveyard", filter: Filter): Holding =>
  (owner) =>
    countOf(each(allOf(filter, inPlace({ zones: [zone], owner }))));

const held = oneOf(heldByPlayer, words<Holding>({ "life total": (player) => measured(LIFE, player) }));

const superlative = words<Take>({ "most|greatest|highest": "greatest", "fewest|least|lowest": "least" });

const extreme = (take: Take, of: Holding, among: Filter = PLAYER): Amount => ({
  kind: "extreme",
  of: of(CANDIDATE),
  among: each(among),
  take,
});

type Standing = (player: Selector) => Condition;

/** A player who is tied for the lead has it too, whether or not the words say so. */
const leads =
  (take: Take, of: Holding): Standing =>
  (player) =>
    compare(of(player), { comparison: "=", amount: extreme(take, of) });

/** "The most life", "the most lands or is tied for the most". */
const theMost = (what: Category<Holding>): Category<Standing> =>
  oneOf(
    phrase(t`the ${superlative} ${what} [among players]`, leads),
    phrase(
      t`the ${superlative} ${what} or [is|are] tied for [the] ${superlative} ${opt(what)}`,
      (take, of, again, same) =>
        take === again && (!same || canonical(same(YOU)) === canonical(of(YOU))) ? leads(take, of) : undefined,
    ),
  );
const hasMost = theMost(held);
const standing = oneOf(t`has|have ${hasMost}`, t`control(s) ${theMost(controlled)}`);

const playersWho = (test: Standing): Filter => allOf(PLAYER, suchThat(test(CANDIDATE)));

/** The greatest number is one player's alone. */
const soleLeader = phrase(
  t`${oneOf(t`has more ${held}`, t`controls more ${controlled}`)} than each other player`,
  (of): Filter => {
    const leader = playersWho(leads("greatest", of));
    return allOf(leader, suchThat(compare(countOf(each(leader)), { comparison: "=", amount: 1 })));
  },
);

/** By how much one number falls short of another, or leads the rest. */
export const margins: Text = [
  rule(amount, t`twice ${simpleAmount} minus ${number}`, (of, less) => ({
    kind: "atLeastZero",
    of: { kind: "sum", of: [times(2, of), -less] },
  })),
  rule(playerState, t`${standing}`, (test) => test),
  rule(playerModifier, t`with ${hasMost}`, (test) => suchThat(test(CANDIDATE))),
  rule(playerModifier, t`with the ${superlative} ${held} among your opponents`, (take, of) =>
    suchThat(compare(of(CANDIDATE), { comparison: "=", amount: extreme(take, of, OPPONENT) })),
  ),
  // The cards that say this make sure of a single leader first, or say who breaks a tie.
  rule(players, t`the player ${worded(oneOf(t`who ${standing}`, t`with ${hasMost}`))}`, ({ value, text }) =>
    text.includes(" tied ")
      ? undefined
      : said<Selector>({ kind: "choose", filter: playersWho(value), min: 1, max: 1 }, { plural: false }),
  ),
  rule(defender, t`the player with ${worded(hasMost)}`, ({ value, text }) =>
    text.includes(" tied ") ? playersWho(value) : undefined,
  ),
  rule(
    simpleAmount,
    t`the ${superlative} number of ${plural} in ${holder}'s ${words({ hand: "hand", graveyard: "graveyard" })}`,
    (take, filter, among, zone) =>
      factsOf(among).indefinite ? { kind: "extreme", of: cardsIn(zone, filter)(CANDIDATE), among, take } : undefined,
  ),
  rule(condition, t`a player ${soleLeader}`, (leader) => ({ kind: "exists", of: each(leader) })),
  rule(statics, t`a player who ${soleLeader} ${playerPredicate}`, (leader, says) => says(each(leader))),
  rule(
    simpleAmount,
    t`the ${superlative} number of ${oneOf(
      phrase(t`${controlled} ${holder} controls`, (of, who) => ({ of, who })),
      phrase(
        t`${plural} ${holder} has in [their] ${words({ hand: "hand", graveyard: "graveyard" })}`,
        (filter, who, zone) => ({ of: cardsIn(zone, filter), who }),
      ),
    )}`,
    (take, { of, who }) =>
      factsOf(who).indefinite ? { kind: "extreme", of: of(CANDIDATE), among: who, take } : undefined,
  ),
  rule(
    clause,
    t`each player who discarded a card with the greatest ${measure} among cards discarded this way loses life equal to that ${measure}`,
    (what, again) => {
      const cards = pronoun({ wants: "object", done: "discarded" });
      const most = measured(what, cards, "greatest");
      const greatest: Selector = {
        kind: "among",
        of: cards,
        filter: measures(what, { comparison: "=", amount: most }),
      };
      return what.kind === again.kind
        ? doneBy({ kind: "ownerOf", of: greatest }, { kind: "loseLife", amount: most })
        : undefined;
    },
  ),
  specific(
    rule(
      playerModifier,
      t`who controls fewer ${plural} than the player who controls the most ${plural}`,
      (filter, again) => {
        const theirs = countOf(each(allOf(filter, controlledBy(CANDIDATE))));
        const most: Amount = { kind: "extreme", of: theirs, among: each({ kind: "player" }), take: "greatest" };
        return canonical(filter) === canonical(again)
          ? suchThat(compare(theirs, { comparison: "<", amount: most }))
          : undefined;
      },
    ),
  ),
  rule(object, t`a number of ${plural} less than or equal to ${amount}`, (filter, max) =>
    said<Selector>({ kind: "choose", filter, min: 0, max }, { plural: true }),
  ),
];
