/** Exile that lasts until a permanent leaves the battlefield (610.3). */

import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Move, moveEvent } from "../../../engine/events/move.ts";
import { type Batch, perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { newObjectText } from "../../../engine/reasons/instructions.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { exists, objectOf } from "../../../engine/state/read.ts";
import { markGame } from "../../../engine/state/write.ts";
import type { Zone } from "../../../ir/terms.ts";

interface Away {
  readonly object: ObjectId;
  readonly from: Zone;
  readonly untilLeaves: ObjectId;
}

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    away: readonly Away[];
  }
}

function bringBack(game: Game): void {
  const all = game.state.marks.away ?? [];
  const due = all.filter(({ untilLeaves }) => objectOf(game, untilLeaves).presence === "gone");
  if (due.length === 0) return;
  markGame(game, { away: all.filter((each) => !due.includes(each)) });
  for (const { object } of game.log ? due.filter((each) => !exists(game, each.object)) : [])
    game.log?.didNot(
      `${nameOf(game, object)} does not return, because ${newObjectText(game, object)}.`,
      "400.7",
      "610.3",
    );
  const moves = due
    .filter(({ object }) => exists(game, object))
    .map(({ object, from, untilLeaves }) =>
      // 610.3c
      moveEvent(game, object, from, {
        player: objectOf(game, object).owner,
        because: { reason: `${nameOf(game, untilLeaves)} has left the battlefield`, rule: "610.3" },
      }),
    );
  perform(game, moves);
}

export function awayUntil(game: Game, moves: readonly Move[], untilLeaves: ObjectId): void {
  const added = moves.flatMap(({ arriving, from }) => (from ? [{ object: arriving, from, untilLeaves }] : []));
  markGame(game, { away: [...(game.state.marks.away ?? []), ...added] });
  bringBack(game);
}

export function returnWhatIsDue(game: Game, batch: Batch | null): void {
  if (batch && game.state.marks.away?.length) batch.afterwards.push(() => bringBack(game));
}
