/** Players, told apart by their life totals. */
import { allOf, type Filter } from "../../../../ir/filter.ts";
import type { Selector } from "../../../../ir/selector.ts";
import { PLAYER } from "../../../../oracle/binding/knowledge.ts";
import {
  bound,
  condition,
  each,
  howMany,
  playerModifier,
  players,
  rule,
  type Text,
  t,
  words,
} from "../../../../oracle/index.ts";
import { LIFE, measured } from "../../../../oracle/nouns/amounts.ts";
import { measures } from "../../../../oracle/nouns/modifiers.ts";
import { OPPONENT } from "../../../../oracle/nouns/players.ts";

const extreme = words({
  "the (most life|highest life total)": "greatest",
  "the (least life|lowest life total)": "least",
});

const leading = (take: "greatest" | "least", among: Filter): Filter =>
  measures(LIFE, { comparison: "=", amount: measured(LIFE, each(among), take) });

export const lifeTotals: Text = [
  rule(playerModifier, t`with ${howMany} life`, (size) => measures(LIFE, size)),
  rule(playerModifier, t`whose life total is ${bound}`, (size) => measures(LIFE, size)),
  rule(playerModifier, t`with the most life or tied for [the] most life`, () => leading("greatest", PLAYER)),
  rule(playerModifier, t`with ${extreme} among your opponents`, (take) => leading(take, OPPONENT)),
  // The cards that say this make sure of a single leader first, or say who breaks a tie.
  rule(
    players,
    t`the player with ${extreme}`,
    (take): Selector => ({
      kind: "choose",
      filter: allOf(PLAYER, leading(take, PLAYER)),
      min: 1,
      max: 1,
    }),
  ),
  rule(condition, t`a player has more life than each other player`, () => ({
    kind: "compare",
    left: { kind: "count", of: each(allOf(PLAYER, leading("greatest", PLAYER))) },
    comparison: "=",
    right: 1,
  })),
];
