import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import type { Roles } from "../../engine/characteristics/evaluate/patterns.ts";
import { doing } from "../../engine/characteristics/words/events.ts";
import type { EventWords } from "../../engine/characteristics/words/wording.ts";
import type { Context } from "../../engine/context.ts";
import type { EventKind, GameEvent } from "../../engine/events/event.ts";
import type { Id } from "../../engine/state/ids.ts";
import type { Filter } from "../../ir/filter.ts";

/** Handlers for events that are about one player or one object, and about nothing else. */

type EventWith<Field extends string> = {
  [K in EventKind]: GameEvent<K> extends Readonly<Record<Field, Id>> ? K : never;
}[EventKind];

/** The event changes nothing, and is there for triggers and for looking back. */
export const NOTICE_OF_PLAYER = {
  subject: (event: { readonly player: Id }): Id => event.player,
  commit: (): void => undefined,
  would: null,
};

export const NOTICE_OF_OBJECT = {
  subject: (event: { readonly object: Id }): Id => event.object,
  commit: (): void => undefined,
  would: null,
};

export interface SimplePattern<Node> {
  readonly reads: [];
  on(): readonly EventKind[];
  fit(ctx: Context, node: Node, event: GameEvent): Roles | undefined;
  words(ctx: Context, node: Node): EventWords;
}

const isOfKind = <K extends EventKind>(event: GameEvent, kind: K): event is GameEvent & GameEvent<K> =>
  event.kind === kind;

/** A pattern that asks only who it is. It fills `player`. */
export const playerPattern = (
  kind: EventWith<"player">,
  toDo: string,
  did: string,
): SimplePattern<{ readonly player: Filter }> => ({
  reads: [],
  on: () => [kind],
  fit: (ctx, node, event) =>
    isOfKind(event, kind) && fits(ctx, node.player, event.player) ? { player: event.player } : undefined,
  words: (ctx, { player }) => doing(ctx, player, toDo, did),
});

/** A pattern that asks only which object it is. It fills `object`. */
export const objectPattern = (
  kind: EventWith<"object">,
  toDo: string,
  did: string,
): SimplePattern<{ readonly object: Filter }> => ({
  reads: [],
  on: () => [kind],
  fit: (ctx, node, event) =>
    isOfKind(event, kind) && fits(ctx, node.object, event.object) ? { object: event.object } : undefined,
  words: (ctx, { object }) => doing(ctx, object, toDo, did),
});
