import { YOU } from "../../../ir/selector.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import { condition, playerState, players, rule, said, type Text, t } from "../../../oracle/index.ts";

import { holder, holds, taking } from "../titles/text.ts";

export const monarch: Text = [
  taking("become the monarch", "monarch"),
  rule(players, t`the monarch`, () => said(holder("monarch"), { known: PLAYER })),
  rule(playerState, t`[is|are] the monarch`, () => (player) => holds(player, "monarch")),
  rule(condition, t`you were the monarch as the turn began`, () => ({
    kind: "fits",
    subject: YOU,
    filter: { kind: "is", of: { kind: "titleHolder", title: "monarch", asTurnBegan: true } },
  })),

  rule(condition, t`there is no monarch`, () => ({ kind: "not", of: { kind: "exists", of: holder("monarch") } })),
];
