/** Who sits where, and who is no longer at the table. */

import type { Amount } from "../../../ir/amount.ts";
import type { Selector } from "../../../ir/selector.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import type { Category, Text } from "../../../oracle/index.ts";
import { condition, effect, howMany, perEach, players, rule, said, t, whose, words } from "../../../oracle/index.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { OPPONENT } from "../../../oracle/nouns/players.ts";
import type { Side } from "./ir.ts";

export const side: Category<Side> = words({ left: "left", right: "right" });

const LOST: Amount = { kind: "playersWhoLost" };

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
];
