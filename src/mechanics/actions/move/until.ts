/** Exile that lasts until a permanent leaves the battlefield (610.3). */

import { fit } from "../../../engine/characteristics/evaluate/patterns.ts";
import { withOtherComponents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, contextOf, type Frame, frameOf } from "../../../engine/context.ts";
import { causeOf, type Move, moveEvent } from "../../../engine/events/move.ts";
import { type Batch, perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import { newObjectText } from "../../../engine/reasons/instructions.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { exists, objectOf } from "../../../engine/state/read.ts";
import { markGame } from "../../../engine/state/write.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Zone } from "../../../ir/terms.ts";

interface Away {
  readonly object: ObjectId;
  readonly from: Zone;
  readonly untilLeaves: ObjectId;
}

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    away: readonly Away[];
    awayUntilEvent: readonly {
      readonly moves: readonly Pick<Away, "object" | "from">[];
      readonly event: Pattern;
      readonly frame: Frame;
    }[];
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

/** What the moves made, each with the zone that it is to return to. */
function awayBy(game: Game, moves: readonly Move[]): { object: ObjectId; from: Zone }[] {
  return moves.flatMap(({ arriving, from }) =>
    from ? withOtherComponents(game, arriving).map((object) => ({ object, from })) : [],
  );
}

export function awayUntil(game: Game, moves: readonly Move[], untilLeaves: ObjectId): void {
  const added = awayBy(game, moves).map((each) => ({ untilLeaves, ...each }));
  markGame(game, { away: [...(game.state.marks.away ?? []), ...added] });
  bringBack(game);
}

/** 610.3b: whether it has happened since the spell or ability was put on the stack. */
export function isOverAlready(ctx: Context, event: Pattern): boolean {
  const since = objectOf(ctx.game, causeOf(ctx)).timestamp;
  for (let moment = ctx.game.state.history; moment && moment.after.clock > since; moment = moment.earlier)
    if (moment.events.some((each) => fit(ctx, event, each))) return true;
  return false;
}

export function awayUntilEvent(ctx: Context, made: readonly Move[], event: Pattern): void {
  const moves = awayBy(ctx.game, made);
  markGame(ctx.game, {
    awayUntilEvent: [...(ctx.game.state.marks.awayUntilEvent ?? []), { moves, event, frame: frameOf(ctx) }],
  });
}

function returnAfterEvents(game: Game, { events, afterwards }: Batch): void {
  const all = game.state.marks.awayUntilEvent ?? [];
  const due = all.filter(({ event, frame }) => events.some((each) => fit(contextOf(game, frame, true), event, each)));
  if (due.length === 0) return;
  markGame(game, { awayUntilEvent: all.filter((each) => !due.includes(each)) });
  const because = { reason: "its exile is over", rule: "610.3" } as const;
  const away = flatMap(due, ({ moves }) => moves).filter(({ object }) => exists(game, object));
  afterwards.push(() =>
    perform(
      game,
      away.map(({ object, from }) => moveEvent(game, object, from, { player: objectOf(game, object).owner, because })),
    ),
  );
}

export function returnWhatIsDue(game: Game, batch: Batch | null): void {
  if (batch) returnAfterEvents(game, batch);
  if (batch && game.state.marks.away?.length) batch.afterwards.push(() => bringBack(game));
}
