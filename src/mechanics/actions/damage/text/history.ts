import type { Condition } from "../../../../ir/condition.ts";
import { type Filter, IS_SELF } from "../../../../ir/filter.ts";
import type { Selector } from "../../../../ir/selector.ts";
import {
  anObject,
  anything,
  asFilter,
  aThing,
  category,
  condition,
  contains,
  history,
  howMany,
  not,
  oneOf,
  opt,
  participle,
  perEach,
  phrase,
  playerModifier,
  playerState,
  plural,
  postModifier,
  pronoun,
  rule,
  said,
  singular,
  type Text,
  t,
} from "../../../../oracle/index.ts";
import { simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import { negated } from "../../../../oracle/nouns/conditions.ts";
import { doneThisWay } from "../../../../oracle/nouns/objects.ts";
import { playerNoun } from "../../../../oracle/nouns/players.ts";
import { placed } from "../../../../oracle/said.ts";
import { wouldEvent } from "../../../replacement/text.ts";
import { happened, suchThat, THIS_ONE, totalOf, type When, whichTurn } from "../../../triggers/looking-back.ts";
import { also, dies } from "../../zone-changes/events.ts";
import { damagePattern, sortOfDamage } from "./events.ts";

const byWhat = opt(t`by ${anObject}`);
const toWhat = opt(t`to ${aThing}`);

const byWhatAndWhen = oneOf(
  phrase(t`${byWhat} ${whichTurn}`, (source, when) => ({ source, when })),
  phrase(t`${whichTurn} by ${anObject}`, (when, source): { source: Filter | null; when: When } => ({ source, when })),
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
const given = phrase(t`${opt(howMany)} ${sortOfDamage} ${toWhat} ${whichTurn}`, (size, sort, to, when) =>
  suchThat(happened(damagePattern(sort, { source: THIS_ONE }, to && { to }), when, size)),
);

const recipients = phrase(t`to ${anything}`, (to) => (to.kind === "choose" ? undefined : asFilter(to)));
const damageDealt = oneOf(
  phrase(t`${sortOfDamage} [already] dealt ${recipients} ${byWhat} ${whichTurn}`, (sort, to, source, when) =>
    totalOf(damagePattern(sort, { to }, source && { source }), when),
  ),
  phrase(t`${sortOfDamage} dealt ${recipients} ${whichTurn} by ${oneOf(anObject, plural)}`, (sort, to, when, source) =>
    totalOf(damagePattern(sort, { to, source }), when),
  ),
);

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
  rule(condition, t`${howMany} ${sortOfDamage} was dealt ${recipients} ${whichTurn}`, (size, sort, to, when) =>
    happened(damagePattern(sort, { to }), when, size),
  ),
  rule(simpleAmount, t`the [total] [amount of] ${damageDealt}`, (total) => total),
  rule(perEach, t`1 ${damageDealt}`, (total) => total),

  rule(participle, t`dealt damage`, () => "dealt damage"),
  rule(anObject, t`a ${doneThisWay}`, asFilter),
  rule(playerModifier, t`dealt ${received}`, (test) => suchThat(test(THIS_ONE))),
  rule(playerModifier, t`dealt damage this way`, () => DAMAGED_THIS_WAY),
  rule(damagedPlayer, t`a ${playerNoun}`, (filter) => ({
    kind: "among",
    of: pronoun({ wants: "either", done: "dealt damage" }),
    filter,
  })),
  rule(condition, t`${damagedPlayer} is|was dealt damage this way`, (of) => ({ kind: "exists", of })),
  // A spell has dealt all its damage in this turn.
  rule(wouldEvent, t`a ${singular} dealt damage by ~ would die`, (noun) =>
    dies(also(noun, suchThat(happened(damagePattern({ source: IS_SELF, to: THIS_ONE }), "this turn")))),
  ),
  rule(condition, t`a ${singular} dealt ${sortOfDamage} ${recipients} ${whichTurn}`, (source, sort, to, when) =>
    contains(source, ({ past }) => past === true) ? happened(damagePattern(sort, { source, to }), when) : undefined,
  ),
];
