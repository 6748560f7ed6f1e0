/** The turn-based actions of the combat phase (506.1). */

import { COMBAT_STEPS } from "../../ir/terms.ts";
import { onlyWhen } from "../hook-conditions.ts";
import type { Mechanic } from "../rulebook.ts";
import { BOARD, COMBAT, MARKS, TURN_MARKS } from "../state/parts.ts";
import { markGame, nextTimestamp } from "../state/write.ts";
import { dealCombatDamage, strikesFirst } from "./damage.ts";
import { declareAttackers } from "./declare-attackers.ts";
import { declareBlockers } from "./declare-blockers.ts";
import { noticeArrival } from "./enter.ts";
import { endCombat, noticeRemovals } from "./remove.ts";
import { attackingCreatures, blockingCreatures } from "./state.ts";

export const combatPhase = {
  hooks: {
    omitsStep: onlyWhen({ steps: ["blockers", "first-strike", "damage"] }, (game, step) => {
      // 508.8
      if (!game.state.marks.combat?.joined) return true;
      // 510.4
      return (
        step === "first-strike" &&
        ![...attackingCreatures(game), ...blockingCreatures(game)].some((id) => strikesFirst(game, id))
      );
    }),
    stepOpens: (game, step) => {
      const inCombat = COMBAT_STEPS.includes(step);
      // An effect may have ended the phase before its last step.
      if (game.state.marks.combat && (!inCombat || step === "begin-combat")) endCombat(game);
      if (inCombat && !game.state.marks.combat) {
        markGame(
          game,
          {
            combat: {
              timestamp: nextTimestamp(game),
              joined: false,
              declaring: [],
              blockersDeclared: false,
              struckFirst: [],
            },
          },
          TURN_MARKS,
        );
      }
    },
    stepBegins: onlyWhen({ steps: COMBAT_STEPS }, (game, step) => {
      if (step === "attackers") declareAttackers(game);
      else if (step === "blockers") declareBlockers(game);
      else if (step === "first-strike" || step === "damage") dealCombatDamage(game, step);
    }),
    stepEnds: onlyWhen({ steps: ["end-combat"] }, (game) => endCombat(game)),
    afterChanges: onlyWhen({ changed: BOARD | MARKS | COMBAT }, (game, batch) => {
      if (!game.state.marks.combat) return;
      for (const event of batch?.events ?? []) {
        if (event.kind === "move" && event.to === "battlefield") noticeArrival(game, event.arriving);
      }
      if (game.state.marks.combat.joined) noticeRemovals(game);
    }),
  },
} satisfies Mechanic;
