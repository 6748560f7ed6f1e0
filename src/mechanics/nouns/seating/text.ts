/** Who sits where, and who is no longer at the table. */

import type { Amount } from "../../../ir/amount.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import type { Category, Text } from "../../../oracle/index.ts";
import {
  anyOf,
  condition,
  each,
  effect,
  howMany,
  inZone,
  not,
  perEach,
  players,
  rule,
  said,
  statics,
  t,
  whose,
  words,
} from "../../../oracle/index.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { OPPONENT } from "../../../oracle/nouns/players.ts";
import type { Side } from "./ir.ts";

export const side: Category<Side> = words({ left: "left", right: "right" });

const LOST: Amount = { kind: "playersWhoLost" };

/** The nearest opponent of whoever controls the creature that is being asked about. */
const nearest = words<Selector>({
  "the nearest opponent in the [last] chosen direction": {
    kind: "neighbor",
    of: { kind: "controllerOf", of: { kind: "candidate" } },
    side: "chosen",
    opponent: true,
  },
});

export const seating: Text = [
  rule(players, t`the ${words({ player: false, opponent: true })} to ${whose} ${side}`, (opponent, of, which) =>
    said<Selector>(
      { kind: "neighbor", ...(of.kind !== "you" && { of }), side: which, ...(opponent && { opponent }) },
      { known: opponent ? OPPONENT : PLAYER },
    ),
  ),
  rule(effect, t`choose(s) left or right`, () => ({
    kind: "chooseWord",
    choice: { slot: "option", what: "left or right", options: ["left", "right"] },
  })),
  rule(perEach, t`player(s) who has|have lost the game`, () => LOST),
  rule(condition, t`${howMany} players have lost the game`, (size) => compare(LOST, size)),
  rule(
    statics,
    t`each player may attack only ${nearest} and planeswalkers controlled by that opponent|player`,
    (player) => {
      const theirs = allOf({ kind: "type", type: "Planeswalker" }, { kind: "controlledBy", player });
      // 607.5a: without a direction there is no such opponent, and no restriction.
      const isBound: Filter = { kind: "suchThat", condition: { kind: "exists", of: player } };
      const affected = each(allOf(inZone("battlefield"), { kind: "type", type: "Creature" }, isBound));
      return [{ kind: "cantAttack", affected, defender: not(anyOf({ kind: "is", of: player }, theirs)) }];
    },
  ),
];
