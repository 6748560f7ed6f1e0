import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isPlayer } from "../../../engine/state/ids.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { playerOf } from "../../../engine/state/read.ts";

/** 702.105a */
function explainNoDethrone(game: Game, { attacker, defender }: GameEvent<"attack">): void {
  const most = Math.max(...apnapOrder(game).map((id) => playerOf(game, id).life));
  if (isPlayer(defender) && playerOf(game, defender).life === most) return;
  const reason = isPlayer(defender) ? "does not have the most life" : "is not a player";
  game.log?.didNot(
    `${nameOf(game, attacker)}'s dethrone does not trigger, because ${nameOf(game, defender)} ${reason}.`,
    "702.105a",
  );
}

export const dethrone = {
  hooks: {
    afterChanges: onlyWhen({ events: ["attack"] }, (game, batch) => {
      for (const event of (game.log && batch?.events) ?? []) {
        if (event.kind === "attack" && hasKeyword(game, event.attacker, "dethrone")) explainNoDethrone(game, event);
      }
    }),
  },
} satisfies Mechanic;
