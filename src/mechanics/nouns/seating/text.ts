/** Who sits where, and who is no longer at the table. */

import type { Amount } from "../../../ir/amount.ts";
import { CANDIDATE, controlledBy, ofType } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import type { Category, Text } from "../../../oracle/index.ts";
import {
  anyOf,
  condition,
  each,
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
import { chooseBetween } from "../../choices/text.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import type { Side } from "./ir.ts";

export const side: Category<Side> = words({ left: "left", right: "right" });

const LOST: Amount = { kind: "playersWhoLost" };

/** The nearest opponent of whoever controls the creature that is being asked about. */
const nearest = words<Selector>({
  "the nearest opponent in the [last] chosen direction": {
    kind: "neighbor",
    of: { kind: "controllerOf", of: CANDIDATE },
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
  chooseBetween("left", "right"),
  rule(perEach, t`player(s) who has|have lost the game`, () => LOST),
  rule(condition, t`${howMany} players have lost the game`, (size) => compare(LOST, size)),
  rule(
    statics,
    t`each player may attack only ${nearest} and planeswalkers controlled by that opponent|player`,
    (player) => {
      const theirs = allOf(ofType("Planeswalker"), controlledBy(player));
      // 607.5a: without a direction there is no such opponent, and no restriction.
      const isBound: Filter = suchThat({ kind: "exists", of: player });
      const affected = each(allOf(inZone("battlefield"), ofType("Creature"), isBound));
      return [{ kind: "cantAttack", affected, defender: not(anyOf({ kind: "is", of: player }, theirs)) }];
    },
  ),
];
