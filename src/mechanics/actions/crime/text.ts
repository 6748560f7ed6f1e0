import {
  asFilter,
  digits,
  eventKind,
  NOTICE_ONLY,
  playerHappening,
  playerState,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { happened, whichTurn } from "../../triggers/looking-back.ts";
import "./ir.ts";

export const crime: Text = [
  rule(playerHappening, t`commit(s) a crime`, () => (player) => ({ kind: "commitsCrime", player })),
  rule(
    playerState,
    t`committed a crime ${whichTurn}`,
    (when) => (player) => happened({ kind: "commitsCrime", player: asFilter(player) }, when),
  ),
  rule(playerHappening, t`expend(s) ${digits}`, (amount) => (player) => ({ kind: "expends", player, amount })),
  eventKind("commitsCrime", NOTICE_ONLY, ({ player }) => ({ player })),
  eventKind("expends", NOTICE_ONLY, ({ player }) => ({ player })),
];
