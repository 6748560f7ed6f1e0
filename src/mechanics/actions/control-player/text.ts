import { amend, effect, players, rider, rule, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

export const controllingPlayers: Text = [
  rule(effect, t`(control|gain control of) ${players} during (their|that player's) next turn`, (player) => ({
    kind: "controlPlayer",
    player,
  })),
  rule(effect, t`(control|gain control of) ${players} during their next combat phase`, (player) => ({
    kind: "controlPlayerInCombat",
    player,
  })),
  rule(
    rider,
    t`after that turn, that player takes a extra turn`,
    () => (before) => amend(before, "controlPlayer", (control) => ({ ...control, extraTurn: true })),
  ),
];
