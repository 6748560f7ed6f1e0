import { happenedThisTurn } from "../../../../ir/build.ts";
import type { Condition } from "../../../../ir/condition.ts";
import { allOf, type Filter, IS_SELF } from "../../../../ir/filter.ts";
import type { Selector } from "../../../../ir/selector.ts";
import { SELF } from "../../../../ir/selector.ts";
import {
  anObject,
  anything,
  asFilter,
  aThing,
  category,
  clause,
  condition,
  continuous,
  digits,
  duration,
  eachOne,
  event,
  factsOf,
  history,
  howMany,
  not,
  oneOf,
  opt,
  participle,
  perEach,
  phrase,
  placedAs,
  playerModifier,
  playerState,
  players,
  plural,
  postModifier,
  pronoun,
  rule,
  said,
  singular,
  specific,
  type Text,
  t,
  words,
} from "../../../../oracle/index.ts";
import { forEvery, simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import { compare, negated } from "../../../../oracle/nouns/conditions.ts";
import { doneThisWay, mixedNoun } from "../../../../oracle/nouns/objects.ts";
import { playerNoun } from "../../../../oracle/nouns/players.ts";
import { placed } from "../../../../oracle/said.ts";
import { predicates } from "../../../flow/text/continuous.ts";
import { wouldEvent } from "../../../replacement/text.ts";
import {
  happened,
  longPeriod,
  suchThat,
  THIS_ONE,
  totalOf,
  type When,
  whichTurn,
} from "../../../triggers/looking-back.ts";
import { also, dies } from "../../zone-changes/events.ts";
import { damagePattern, type Fields, sortOfDamage } from "./events.ts";

const damageTime = oneOf<When>(whichTurn, longPeriod, words({ "this combat": "this combat" }));
const byWhat = opt(t`by ${anObject}`);
const toWhat = opt(t`to ${aThing}`);

const byWhatAndWhen = oneOf(
  phrase(t`${byWhat} ${damageTime}`, (source, when) => ({ source, when })),
  phrase(t`${damageTime} by ${anObject}`, (when, source): { source: Filter | null; when: When } => ({ source, when })),
);

const DAMAGED_THIS_WAY: Filter = { kind: "is", of: pronoun({ wants: "either", done: "dealt damage" }) };

const damagedPlayer = category<Selector>("damaged player", (value, span) =>
  placed(said(value, { plural: false }), "noun", span),
);

/** What follows "was dealt". */
const received = phrase(
  t`${opt(howMany)} ${sortOfDamage} ${byWhatAndWhen}`,
  (size, sort, { source, when }) =>
    (to: Filter): Condition =>
      happened(damagePattern(sort, { to }, source && { source }), when, size),
);

/** What follows "dealt", of a source. */
const given = phrase(t`${opt(howMany)} ${sortOfDamage} ${toWhat} ${damageTime}`, (size, sort, to, when) =>
  suchThat(happened(damagePattern(sort, { source: THIS_ONE }, to && { to }), when, size)),
);

const recipients = phrase(t`to ${anything}`, (to) => (to.kind === "choose" ? undefined : asFilter(to)));
const damageDealt = oneOf(
  phrase(t`${sortOfDamage} [already] dealt ${recipients} ${byWhat} ${damageTime}`, (sort, to, source, when) =>
    totalOf(damagePattern(sort, { to }, source && { source }), when),
  ),
  phrase(t`${sortOfDamage} dealt ${recipients} ${damageTime} by ${oneOf(anObject, plural)}`, (sort, to, when, source) =>
    totalOf(damagePattern(sort, { to, source }), when),
  ),
);

const severalSources = phrase(t`${howMany} ${plural}`, (size, source) => ({ size, source }));

/** Several sources are added up together, and "a source" by itself. */
const pastSources = oneOf<{ readonly source: Filter; readonly take: "amount" | "most by one" }>(
  phrase(t`${plural}`, (source) => (factsOf(source).modified ? { source, take: "amount" } : undefined)),
  phrase(t`a ${singular}`, (source) => ({ source, take: "most by one" })),
);

const damagedBy = (source: Filter, sort: Fields, when: When): Filter =>
  suchThat(happened(damagePattern(sort, { source, to: THIS_ONE }), when));

export const damageHistory: Text = [
  rule(history, t`(was|were|has been|have been) dealt ${received}`, (test) => suchThat(test(THIS_ONE))),
  rule(history, t`(wasn't|weren't|hasn't been) dealt ${received}`, (test) => not(suchThat(test(THIS_ONE)))),
  rule(postModifier, t`dealt ${received}`, (test) => suchThat(test(THIS_ONE))),
  rule(history, t`[has] dealt ${given}`, (filter) => filter),
  rule(history, t`(didn't deal|hasn't dealt) ${given}`, not),

  rule(playerState, t`was|were|been dealt ${received}`, (test) => (player) => test(asFilter(player))),
  rule(
    playerState,
    t`(wasn't|weren't|haven't been|hasn't been) dealt ${received}`,
    (test) => (player) => negated(test(asFilter(player))),
  ),
  rule(playerModifier, t`that was|were dealt ${received}`, (test) => suchThat(test(THIS_ONE))),
  rule(condition, t`${howMany} ${sortOfDamage} was dealt ${recipients} ${damageTime}`, (size, sort, to, when) =>
    happened(damagePattern(sort, { to }), when, size),
  ),
  rule(condition, t`a ${singular} was dealt ${received}`, (to, test) => test(to)),
  rule(postModifier, t`[that] ${anObject} [has] dealt ${sortOfDamage} to ${damageTime}`, (source, sort, when) =>
    damagedBy(source, sort, when),
  ),
  rule(simpleAmount, t`the [total] [amount of] ${damageDealt}`, (total) => total),
  rule(perEach, t`${digits} ${damageDealt}`, forEvery),

  rule(participle, t`dealt damage`, () => "dealt damage"),
  rule(anObject, t`a ${doneThisWay}`, asFilter),
  rule(playerModifier, t`dealt ${received}`, (test) => suchThat(test(THIS_ONE))),
  rule(event, t`a ${singular} dealt damage by ${anObject} dies`, (noun, source) =>
    dies(also(noun, damagedBy(source, {}, "this turn"))),
  ),
  rule(clause, t`a ${doneThisWay} ${predicates} ${duration}`, (those, says, lasts) => {
    const effects = says(those);
    return effects && continuous(effects, lasts);
  }),
  rule(playerModifier, t`dealt damage this way`, () => DAMAGED_THIS_WAY),
  rule(damagedPlayer, t`a ${playerNoun}`, (filter) => ({
    kind: "among",
    of: pronoun({ wants: "either", done: "dealt damage" }),
    filter,
  })),
  rule(condition, t`${damagedPlayer} is|was dealt damage this way`, (of) => ({ kind: "exists", of })),
  // A spell has dealt all its damage in this turn.
  rule(wouldEvent, t`a ${singular} dealt damage by ~ would die`, (noun) =>
    dies(also(noun, suchThat(happenedThisTurn(damagePattern({ source: IS_SELF, to: THIS_ONE }))))),
  ),
  rule(condition, t`a ${singular} dealt ${sortOfDamage} ${recipients} ${damageTime}`, (source, sort, to, when) =>
    happened(damagePattern(sort, { source, to }), when),
  ),
  rule(
    playerState,
    t`was|were|been dealt ${sortOfDamage} by ${severalSources} ${damageTime}`,
    (sort, { size, source }, when) =>
      (player) =>
        compare(
          { kind: "occurred", event: damagePattern(sort, { source, to: asFilter(player) }), when, take: "objects" },
          size,
        ),
  ),
  rule(
    condition,
    t`${severalSources} dealt ${sortOfDamage} ${opt(recipients)} ${damageTime}`,
    ({ size, source }, sort, to, when) =>
      compare({ kind: "occurred", event: damagePattern(sort, { source }, to && { to }), when, take: "objects" }, size),
  ),
  rule(
    condition,
    t`${pastSources} dealt ${howMany} ${sortOfDamage} ${opt(recipients)} ${damageTime}`,
    ({ source, take }, size, sort, to, when) =>
      compare({ kind: "occurred", event: damagePattern(sort, { source }, to && { to }), when, take }, size),
  ),
  rule(
    simpleAmount,
    t`the greatest amount of ${sortOfDamage} dealt by ${anObject} to ${aThing} ${damageTime}`,
    (sort, source, to, when) => ({
      kind: "occurred",
      event: damagePattern(sort, { source, to }),
      when,
      take: "greatest",
    }),
  ),
  [playerModifier, postModifier].map((modifier) => [
    rule(modifier, t`previously dealt ${sortOfDamage} by ${anObject}`, (sort, source) =>
      damagedBy(source, sort, "this game"),
    ),
  ]),
  rule(
    condition,
    t`${placedAs("noun", words({ "~|it|he|she": SELF }))} deals|dealt damage to ${players} this way`,
    (source, who) =>
      who.kind === "you"
        ? {
            kind: "fits",
            subject: source,
            filter: suchThat({
              kind: "exists",
              of: { kind: "among", of: pronoun({ wants: "either", done: "dealt damage" }), filter: asFilter(who) },
            }),
          }
        : undefined,
  ),
  // The last words are said of the players too.
  specific(
    rule(
      anything,
      t`each ${mixedNoun} ${anObject} has dealt ${sortOfDamage} to ${damageTime}`,
      (noun, source, sort, when) => eachOne(allOf(noun, damagedBy(source, sort, when))),
    ),
  ),
];
