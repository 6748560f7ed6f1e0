import type { Amount } from "../../../ir/amount.ts";
import { chooseOne, controlledBy, ownedBy, YOU_OWN } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { ACTOR, type Selector, YOU } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import {
  ability,
  adjective,
  amount,
  anObject,
  anyOf,
  condition,
  digits,
  each,
  effect,
  flag,
  inZone,
  measure,
  not,
  objects,
  perEach,
  playerState,
  players,
  postModifier,
  quality,
  rule,
  statics,
  type Text,
  t,
  typeWord,
  words,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { OPPONENT } from "../../../oracle/nouns/players.ts";
import { own } from "../../casting/costs/ir.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { predicates } from "../../flow/text/continuous.ts";
import "./ir.ts";

const COMMANDER: Filter = { kind: "commander" };

/** 903.3e: in whatever zone it is. */
const YOURS = allOf(COMMANDER, YOU_OWN);

const CASTS: Amount = { kind: "commanderCasts", player: YOU };

const inCommandZone = (filter: Filter): Selector => chooseOne(allOf(filter, inZone("command")));

export const commander: Text = [
  rule(effect, t`put your commander into your hand from the command zone`, () => ({
    kind: "move",
    objects: inCommandZone(YOURS),
    to: "hand",
  })),
  rule(postModifier, t`that shares a creature type with your commander`, () => ({
    kind: "shares",
    trait: "creature type",
    with: each(YOURS),
  })),
  rule(amount, t`the number of colors in your commander|commanders 's color identity`, () => ({
    kind: "commanderColors",
  })),

  rule(typeWord, t`commander`, () => ({ filter: COMMANDER, number: "one" })),
  rule(typeWord, t`commanders`, () => ({ filter: COMMANDER, number: "many" })),
  rule(adjective, t`noncommander`, () => not(COMMANDER)),
  rule(anObject, t`your commander`, () => YOURS),
  rule(quality, t`(your commander|one of your commanders)`, () => YOURS),
  rule(objects, t`your commanders`, () => each(YOURS)),
  rule(
    condition,
    t`your commander is ${words<Zone>({ "on the battlefield": "battlefield", "in the command zone": "command" })}`,
    (zone) => ({ kind: "exists", of: each(allOf(inZone(zone), YOURS)) }),
  ),
  rule(statics, t`your commander ${predicates}`, (says) => says(each(allOf(inZone("battlefield"), YOURS)))),
  rule(quality, t`an opponent's commander`, () => allOf(COMMANDER, ownedBy(each(OPPONENT)))),
  // 702.124e: with two, the player chooses.
  rule(objects, t`your commander from the command zone`, () => inCommandZone(YOURS)),
  rule(playerState, t`control(s) your commander`, () => (player) => ({
    kind: "exists",
    of: each(allOf(inZone("battlefield"), YOURS, controlledBy(player))),
  })),
  rule(perEach, t`time(s) you've cast your|a commander from the command zone this game`, () => CASTS),

  rule(ability, t`~ can be your commander`, () => ({
    kind: "static",
    text: "",
    rule: "903.3a",
    effects: [{ kind: "canBeCommander" }],
  })),
  rule(
    amount,
    t`the ${flag("greatest")} ${measure} of a commander ${players} own on the battlefield or in the command zone`,
    (isGreatest, what, player) => {
      const filter = allOf(COMMANDER, ownedBy(player), anyOf(inZone("battlefield"), inZone("command")));
      // 702.124e: with two, the player chooses.
      return isGreatest ? measured(what, each(filter), "greatest") : measured(what, chooseOne(filter));
    },
  ),
  rule(perEach, t`time(s) they've cast a commander from the command zone this game`, () => ({
    kind: "commanderCasts",
    player: ACTOR,
  })),
  rule(
    staticAbility,
    t`rather than pay {2} for each previous time you've cast ~ from the command zone this game, pay ${digits} life that many times`,
    (life) => own({ kind: "ownTaxInLife", life }),
  ),
];
