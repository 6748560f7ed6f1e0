import type { Ability } from "../../../ir/ability.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  ability,
  amount,
  clause,
  continuous,
  each,
  flag,
  howMany,
  inZone,
  opt,
  place,
  playerModifier,
  playerPredicate,
  rule,
  sentence,
  statics,
  type Text,
  t,
  times,
  whose,
  words,
} from "../../../oracle/index.ts";
import { thereAre } from "../../../oracle/nouns/conditions.ts";
import { CANDIDATE } from "../../../oracle/nouns/modifiers.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { withCounters } from "../move/destinations.ts";
import "./ir.ts";

const change = words({ "increased by": 1, "reduced by": -1 });

const fromOpeningHand = (effect: Effect, notFirst: boolean): Ability => {
  const condition = { kind: "not", of: { kind: "during", turnOf: YOU } } as const;
  const node: Static = { kind: "fromOpeningHand", effect, ...(notFirst ? { condition } : {}) };
  return { kind: "static", text: "", zones: ["hand"], effects: [node] };
};

export const hands: Text = [
  rule(playerPredicate, t`has|have no maximum hand size`, () => (players) => [
    { kind: "handSize", players, size: "none" },
  ]),
  rule(statics, t`${whose} maximum hand size is|becomes [equal to] ${amount}`, (players, size) => [
    { kind: "handSize", players, size },
  ]),
  rule(statics, t`${whose} maximum hand size is ${change} ${amount}`, (players, sign, size) => [
    { kind: "handSize", players, size: times(sign, size), relative: true },
  ]),
  rule(clause, t`${statics} for the rest of the game`, (effects) => continuous(effects, INDEFINITELY)),

  rule(place, t`outside the game`, () => ({ zones: ["outside"] })),

  rule(
    ability,
    t`if ~ is in your opening hand ${flag("and you're not the starting player")}, you may begin the game with it|~|him|her on the battlefield ${opt(withCounters)} ${opt(t`. if you do, ${sentence}`)}`,
    (notFirst, counters, then) =>
      fromOpeningHand(
        inOrder({ kind: "move", objects: SELF, to: "battlefield", ...counters }, ...(then ? [then] : [])),
        notFirst,
      ),
  ),
  rule(playerModifier, t`with ${howMany} cards in hand`, (size) =>
    suchThat(thereAre(size, each(allOf(CARD, inZone("hand"), { kind: "ownedBy", player: CANDIDATE })))),
  ),
];
