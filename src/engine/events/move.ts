import type { Characteristics, CompiledCard } from "../../ir/card.ts";
import type { MoveVerb } from "../../ir/pattern.ts";
import type { Zone } from "../../ir/terms.ts";
import { controllerOf } from "../characteristics/view.ts";
import type { Context } from "../context.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { NO_COUNTERS } from "../state/object.ts";
import { objectOf } from "../state/read.ts";
import { type Position, reserveObject } from "../state/write.ts";
import type { Because, GameEvent } from "./event.ts";

export type Move = GameEvent<"move">;

export interface MoveOptions {
  readonly verb?: MoveVerb;
  /** Who moves it. By default its controller. */
  readonly player?: PlayerId;
  /** Who controls it on the battlefield or the stack. By default who moves it (110.2a). */
  readonly controller?: PlayerId;
  readonly cause?: ObjectId | null;
  readonly position?: Position;
  readonly because?: Because;
}

/** The actor and the cause, for a move that an instruction makes. */
export function movedBy(ctx: Context): MoveOptions {
  return { player: ctx.actor, cause: causeOf(ctx) };
}

export function causeOf(ctx: Context): ObjectId {
  return ctx.stackObject ?? ctx.source;
}

/** 111.8: a token that has left the battlefield, and that can only stay where it is until it ceases to exist. */
export function isStrandedToken(game: Game, id: ObjectId): boolean {
  const { nature, zone, presence } = objectOf(game, id);
  return nature === "token" && zone !== "battlefield" && presence === "present";
}

/** A proposed zone change. To have the object arrive tapped, attached or otherwise changed, update `arriving`. */
export function moveEvent(game: Game, id: ObjectId, to: Zone, options: MoveOptions = {}): Move {
  const { nature, owner, card, base, origin, zone } = objectOf(game, id);
  const player = options.player ?? controllerOf(game, id);
  const controller = to === "battlefield" || to === "stack" ? (options.controller ?? player) : owner;
  const arriving = reserveObject(
    game,
    { zone: to, nature, owner, card, base: card?.whole ?? base },
    origin,
    controller,
  );
  return {
    kind: "move",
    object: id,
    arriving,
    from: zone,
    to,
    verb: options.verb ?? "put",
    player,
    cause: options.cause ?? null,
    position: options.position ?? 0,
    counters: NO_COUNTERS,
    because: options.because,
  };
}

/** A proposed token, which its creator owns (111.2). `card` is for a double-faced one. */
export function tokenEvent(
  game: Game,
  base: Characteristics,
  player: PlayerId,
  cause: ObjectId | null,
  card: CompiledCard | null = null,
): Move {
  const arriving = reserveObject(game, { zone: "battlefield", nature: "token", owner: player, card, base });
  return {
    kind: "move",
    object: arriving,
    arriving,
    from: null,
    to: "battlefield",
    verb: "create",
    player,
    cause,
    position: 0,
    counters: NO_COUNTERS,
  };
}

/** The same move to another place, as a replacement effect makes it. */
export function redirected(game: Game, event: Move, to: Zone, position: Position = 0): Move {
  const { verb, player, cause, because } = event;
  return moveEvent(game, event.object, to, { verb, player, cause, position, because });
}

export function withCounters(event: Move, counter: string, amount: number): Move {
  return { ...event, counters: { ...event.counters, [counter]: (event.counters[counter] ?? 0) + amount } };
}

/** Lets the rest of an ability find the objects that these events moved (400.7j). */
export function followMoves(ctx: Context, events: readonly GameEvent[]): void {
  let moved: Record<ObjectId, ObjectId> | undefined;
  for (const event of events) {
    if (event.kind !== "move" || event.from === null) continue;
    moved ??= { ...ctx.moved };
    moved[event.object] = event.arriving;
  }
  if (moved) ctx.moved = moved;
}
