import type { TriggeredAbility } from "../../../ir/ability.ts";
import { kindsIn } from "../../../ir/node.ts";
import { sourceOf } from "../../characteristics/words/names.ts";
import type { Context } from "../../context.ts";
import { objectOf } from "../../state/read.ts";
import type { EventKind, GameEvent } from "../event.ts";
import { eventHandlerOf } from "../event.ts";

/** Gives a triggered ability the X of what was done with its source to trigger it. */
export function inheritX(ctx: Context, ability: TriggeredAbility, events: readonly GameEvent[]): void {
  const { game, source } = ctx;
  for (const event of events) {
    ctx.x = eventHandlerOf<EventKind>(game, event).xFor?.(event, source) ?? ctx.x;
    if (event.kind !== "move" || event.arriving !== source) continue;
    // 107.3e: "when you cycle this card" has the X of the cycling cost.
    if (event.verb === "discard" && event.cause !== null) ctx.x = objectOf(game, event.cause).stack?.frame.x ?? 0;
    if (event.to !== "battlefield") continue;
    ctx.x = objectOf(game, source).cast?.x ?? 0;
    if (game.log && kindsIn(ability).has("x") && ctx.x > 0) {
      game.log.say(`X is ${ctx.x} for ${sourceOf(ctx)}, as it was for the spell.`, "107.3m");
    }
  }
}
