/** What instructions that happen at the same time as this one have spoken for, and it therefore can't use (118.10). */
import type { Context } from "../../context.ts";
import type { GameEvent } from "../../events/event.ts";
import type { Id, ObjectId, PlayerId } from "../../state/ids.ts";
import { topOfLibrary } from "../../state/read.ts";

export function eventsAlongside<K extends GameEvent["kind"]>(
  { alongside }: Context,
  kind: K,
): Extract<GameEvent, { kind: K }>[] {
  return alongside
    ? [...alongside].filter((event): event is Extract<GameEvent, { kind: K }> => event.kind === kind)
    : [];
}

/** Whether the actor is about to move it already. */
export function isSpokenFor(ctx: Context, id: Id): boolean {
  return (
    ctx.alongside !== null &&
    eventsAlongside(ctx, "move").some(({ object, player }) => object === id && player === ctx.actor)
  );
}

/** The top cards of a library, less those that the actor is about to move already. */
export function nextFromTop(ctx: Context, player: PlayerId, count: number): ObjectId[] {
  if (!ctx.alongside) return topOfLibrary(ctx.game, player, count);
  return topOfLibrary(ctx.game, player, count + ctx.alongside.size)
    .filter((id) => !isSpokenFor(ctx, id))
    .slice(0, count);
}
