import type { Context } from "../../../engine/context.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import type { Id } from "../../../engine/state/ids.ts";

export function chooseAny(ctx: Context, candidates: readonly Id[], about: string): readonly Id[] {
  return askEntities(ctx.game, {
    purpose: "choose",
    player: ctx.actor,
    about: () => about,
    candidates,
    min: 0,
    max: candidates.length,
  });
}
