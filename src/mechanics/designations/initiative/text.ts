import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import { playerState, players, rule, said, type Text, t } from "../../../oracle/index.ts";
import { holder, holds, taking } from "../titles/text.ts";

export const initiative: Text = [
  taking("take the initiative", "initiative"),
  rule(players, t`the player who has the initiative`, () => said(holder("initiative"), { known: PLAYER })),
  rule(playerState, t`has|have the initiative`, () => (player) => holds(player, "initiative")),
];
