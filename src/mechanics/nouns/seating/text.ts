import type { Text } from "../../../oracle/index.ts";
import { players, rule, t, whose, words } from "../../../oracle/index.ts";
import "./ir.ts";

export const seating: Text = [
  rule(players, t`the player to ${whose} ${words({ left: "left", right: "right" })}`, (of, side) => ({
    kind: "neighbor",
    of,
    side,
  })),
];
