/** Words for what has attacked or blocked (608.2i). */

import type { Amount } from "../../../ir/amount.ts";
import { atLeast, controlledBy, happenedThisTurn, IS_YOU, timesThisTurn } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { eitherOf, leavesOf, type Pattern } from "../../../ir/pattern.ts";
import { YOU } from "../../../ir/selector.ts";
import {
  anObject,
  anyOf,
  aPlayer,
  asFilter,
  bound,
  type Category,
  condition,
  continuous,
  description,
  each,
  factsOf,
  history,
  howMany,
  not,
  objects,
  oneOf,
  opt,
  perEach,
  phrase,
  playerModifier,
  playerState,
  plural,
  postModifier,
  rule,
  said,
  sentence,
  specific,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { castingRider } from "../../casting/play/text/cards.ts";
import { period, type Within } from "../../looking-back/past-tense.ts";
import { longPeriod, suchThat, THIS_ONE } from "../../triggers/looking-back.ts";
import { defender } from "./events.ts";

const did = (event: Pattern): Filter => suchThat(happenedThisTurn(event));
/** The same attacks and blocks, in this combat only. */
function inThisCombat(event: Pattern): Pattern | undefined {
  if (event.kind === "attacks" || event.kind === "blocks") return { ...event, thisCombat: true };
  const parts = event.kind === "anyOf" ? event.of.map(inThisCombat) : [undefined];
  return parts.every((part) => part !== undefined) ? eitherOf(parts) : undefined;
}
function atAll(times: Amount | undefined): Condition | undefined {
  return times === undefined ? undefined : atLeast(1, times);
}

/** 509.4: a creature that entered blocking never blocked, so the past is asked from the blocker's side. */
function blocked(blocker: Filter, attacker: Filter, within: Within): Filter | undefined {
  const test = atAll(within({ kind: "faces", object: blocker, other: attacker, as: "blocker" }));
  return test && suchThat(test);
}

const KEPT_AFTER_TURN: ReadonlySet<string> = new Set(["attacks", "blocks", "becomesBlocked", "faces"]);

/** The creatures, each counted once, that took part in such an event this turn. */
const attackersIn = (event: Pattern): Amount =>
  timesThisTurn({ kind: "nthThisTurn", of: event, nth: 1, per: "object" });

const force: Category<Condition> = oneOf(
  phrase(t`${anObject}`, (object) => happenedThisTurn({ kind: "attacks", by: IS_YOU, object })),
  phrase(t`${howMany} ${plural}`, (size, object) =>
    compare(attackersIn({ kind: "attacks", by: IS_YOU, object }), size),
  ),
);

export const combatHistory: Text = [
  rule(postModifier, t`[that] ${anObject} blocked ${period}`, (blocker, within) => blocked(blocker, THIS_ONE, within)),
  rule(period, t`this combat`, () => (event) => {
    const narrowed = event && inThisCombat(event);
    return (
      event && {
        kind: "occurred",
        event: narrowed ?? event,
        when: narrowed ? "this turn" : "this combat",
        take: "events",
      }
    );
  }),
  rule(
    playerModifier,
    t`${oneOf<Filter | null>(anObject, words({ you: null }))} [has] [already] attacked ${period}`,
    (object, within) => {
      const times = within({ kind: "attacks", defender: THIS_ONE, ...(object ? { object } : { by: IS_YOU }) });
      return times && suchThat(atLeast(1, times));
    },
  ),
  rule(playerState, t`attacked ${defender} during their last turn`, (target) => (subject) => ({
    kind: "fits",
    subject,
    filter: { kind: "attackedLastTurn", defender: target },
  })),

  rule(history, t`was|were blocked by ${anObject} ${period}`, (other, within) => blocked(other, THIS_ONE, within)),
  rule(history, t`blocked or was|were blocked by ${anObject} ${period}`, (other, within) => {
    const [asBlocker, asAttacker] = [blocked(THIS_ONE, other, within), blocked(other, THIS_ONE, within)];
    return asBlocker && asAttacker && { kind: "or", of: [asBlocker, asAttacker] };
  }),
  rule(history, t`attacked during (its controller's|their controller's) last turn`, () => ({
    kind: "attackedLastTurn",
  })),
  rule(history, t`attacked during your last turn`, () =>
    allOf({ kind: "attackedLastTurn" }, controlledBy({ kind: "you" })),
  ),

  // The one is mentioned, so that "that creature" can mean it.
  specific(
    rule(playerState, t`attacked with exactly one ${description} this combat`, (object) => (player) => {
      const attackers = attackersIn({ kind: "attacks", by: asFilter(player), object, thisCombat: true });
      const { at = 0, end = 0 } = factsOf(object);
      const attacked = did({ kind: "attacks", object: THIS_ONE, thisCombat: true });
      const theOne = said(each(allOf(object, attacked)), { as: "noun", at, end, plural: false });
      return {
        kind: "and",
        of: [
          compare(attackers, { comparison: "=", amount: 1 }),
          compare(countOf(theOne), { comparison: "<=", amount: 1 }),
        ],
      };
    }),
  ),
  rule(playerState, t`been attacked this step`, () => (player) => ({
    kind: "and",
    of: [
      { kind: "during", steps: ["attackers"] },
      happenedThisTurn({ kind: "attacks", defender: asFilter(player), thisCombat: true }),
    ],
  })),
  specific(
    rule(
      sentence,
      t`during any turn you attacked with ${force}, you may ${words({ play: "both", cast: "spells" })} ${objects} ${opt(t`and ${castingRider}`)}`,
      (test, what, cards, manner) =>
        factsOf(cards).pronoun
          ? continuous(
              [
                {
                  kind: "mayPlay",
                  player: YOU,
                  card: allOf(asFilter(cards), suchThat(test)),
                  what,
                  ...(manner ? { manner } : {}),
                },
              ],
              INDEFINITELY,
            )
          : undefined,
    ),
  ),
  // A combat has one declaration of attackers, so they attacked together.
  rule(
    playerState,
    t`attacked with ${plural} with total power ${bound} this combat`,
    (object, size) => (player) =>
      happenedThisTurn({
        kind: "attacks",
        by: asFilter(player),
        object,
        company: { of: object, ...size, byPower: true },
        thisCombat: true,
      }),
  ),
  rule(condition, t`none of ${objects} attacked you`, (of) => {
    const event = inThisCombat({ kind: "attacks", object: asFilter(of), defender: IS_YOU });
    return event && compare(timesThisTurn(event), { comparison: "=", amount: 0 });
  }),
  rule(
    period,
    t`${longPeriod}`,
    (when) => (event) =>
      event && leavesOf(event).every(({ kind }) => KEPT_AFTER_TURN.has(kind))
        ? { kind: "occurred", event, when, take: "events" }
        : undefined,
  ),
  rule(playerModifier, t`[that] ${anObject} didn't attack ${period}`, (object, within) => {
    const test = atAll(within({ kind: "attacks", object, defender: THIS_ONE }));
    return test && not(suchThat(test));
  }),
  rule(perEach, t`${playerNoun} you attacked`, (noun) =>
    countOf(each(allOf(noun, did({ kind: "attacks", by: IS_YOU, defender: THIS_ONE })))),
  ),
  rule(
    playerState,
    t`was|were|been attacked ${period} ${opt(t`by ${anObject}`)}`,
    (within, object) => (player) =>
      atAll(within({ kind: "attacks", ...(object && { object }), defender: asFilter(player) })),
  ),
  // Without a time it asks about the attack that has just been declared.
  rule(
    playerState,
    t`attacked ${aPlayer} and/or ${anObject}`,
    (one, another) => (player) =>
      happenedThisTurn({ kind: "attacks", by: asFilter(player), defender: anyOf(one, another), thisCombat: true }),
  ),
  rule(condition, t`${anObject} and ${howMany} ${plural} attacked this combat`, (object, size, of) =>
    object.kind === "is"
      ? happenedThisTurn({
          kind: "attacks",
          object,
          company: { of: allOf(of, not(object)), ...size },
          thisCombat: true,
        })
      : undefined,
  ),
  rule(history, t`had to attack this combat`, () =>
    did({ kind: "attacks", object: THIS_ONE, thisCombat: true, required: true }),
  ),
];
