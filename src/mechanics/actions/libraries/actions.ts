/** A keyword action is proposed before it is taken, so that it can be replaced, and is on record once complete. */
import { type Context, NOT_DONE } from "../../../engine/context.ts";
import { after, andThen, type Progress } from "../../../engine/effects/stages.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { replaced } from "../../../engine/events/replace.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import type { CardAction } from "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** `object` is the permanent that does it, and `card` what exploring revealed. */
    cardAction: { action: CardAction; player: PlayerId; object?: ObjectId; card?: ObjectId };
  }
}

export function takeCardAction(
  ctx: Context,
  action: Omit<GameEvent<"cardAction">, "kind">,
  work: () => Progress,
): Progress {
  const { game } = ctx;
  const event: GameEvent = { kind: "cardAction", ...action };
  const results = replaced(game, event, game.replacing, ctx.alongside);
  if (!results.includes(event)) return after(results, () => NOT_DONE);
  return andThen(work(), (outcome) => after(results, () => outcome));
}
