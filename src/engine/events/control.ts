import { nameOf } from "../explain.ts";
import type { Game } from "../game.ts";
import type { Mechanic } from "../rulebook.ts";
import type { Aspects } from "../state/aspects.ts";
import { BOARD } from "../state/aspects.ts";
import { objectOf, objectsIn } from "../state/read.ts";
import { updateObject } from "../state/write.ts";
import { controllerOf, viewOf } from "../view/view.ts";
import type { GameEvent } from "./event.ts";
import { commit } from "./perform.ts";

/** Control changes as continuous effects come and go, so it is noticed rather than performed. */
export function noticeControlChanges(game: Game, changed: Aspects): void {
  if (((changed | viewOf(game).unnoticed) & BOARD) === 0) return;
  const events: GameEvent[] = [];
  for (const object of objectsIn(game, "battlefield")) {
    const { heldBy, phasedOut } = objectOf(game, object);
    const to = controllerOf(game, object);
    if (to !== heldBy && !phasedOut) events.push({ kind: "controlChange", object, from: heldBy, to });
  }
  commit(game, events);
}

export const controlChanges = {
  events: {
    controlChange: {
      subject: (event) => event.object,
      commit: (game, events) => {
        for (const { object, to } of events) {
          updateObject(game, object, { heldBy: to, summoningSick: true });
          game.log?.say(`${nameOf(game, to)} now controls ${nameOf(game, object)}.`, "613.1b");
        }
      },
    },
  },
} satisfies Mechanic;
