import { controllerOf, viewOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { fact } from "../characteristics/words/wording.ts";
import type { Game } from "../game.ts";
import type { Mechanic } from "../rulebook.ts";
import type { ObjectId } from "../state/ids.ts";
import type { StateParts } from "../state/parts.ts";
import { BOARD } from "../state/parts.ts";
import { playersLeft } from "../state/players.ts";
import { exists, objectOf, objectsIn } from "../state/read.ts";
import { updateObject } from "../state/write.ts";
import type { GameEvent } from "./event.ts";
import { asIfEntering } from "./lookalikes.ts";
import { moveEvent } from "./move.ts";
import { commit, perform } from "./perform.ts";

/** 800.4c: what would go back to a player who has left the game is exiled. */
function exileUncontrolled(game: Game): void {
  const isDue = (id: ObjectId): boolean =>
    !exists(game, controllerOf(game, id)) && exists(game, objectOf(game, id).lastController);
  const due = (): ObjectId[] => objectsIn(game, "battlefield").filter(isDue);
  if (game.state.over || due().length === 0) return;
  const because = { reason: "the player to whom it would go back has left the game", rule: "800.4c" } as const;
  const exile = (): void =>
    void perform(
      game,
      due().map((id) => moveEvent(game, id, "exile", { because })),
    );
  if (game.batch) game.batch.afterwards.push(exile);
  else exile();
}

/** Control changes as continuous effects come and go, so it is noticed rather than performed. */
export function noticeControlChanges(game: Game, changed: StateParts): void {
  if (((changed | viewOf(game).changedSinceHooks) & BOARD) === 0) return;
  if (playersLeft(game) < game.state.players.length) exileUncontrolled(game);
  const events: GameEvent[] = [];
  for (const object of objectsIn(game, "battlefield")) {
    const { lastController, phasedOut } = objectOf(game, object);
    const to = controllerOf(game, object);
    if (to !== lastController && !phasedOut && exists(game, to))
      events.push({ kind: "controlChange", object, from: lastController, to });
  }
  commit(game, events);
}

export const controlChanges = {
  events: {
    controlChange: {
      subject: (event) => event.object,
      commit: (game, events) => {
        for (const { object, to } of events) {
          updateObject(game, object, { lastController: to, summoningSick: true });
          game.log?.say(`${nameOf(game, to)} now controls ${nameOf(game, object)}.`, "613.1b");
        }
      },
      would: null,
      lookalikes: (game, { object }) => [
        {
          event: asIfEntering(game, object),
          fact: fact(`${nameOf(game, object)} changed control without entering the battlefield`, "603.6a"),
        },
      ],
    },
  },
} satisfies Mechanic;
