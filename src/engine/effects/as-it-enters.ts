import type { Effect } from "../../ir/effect.ts";
import type { Context, Outcome } from "../context.ts";
import type { GameEvent } from "../events/event.ts";
import type { Move } from "../events/move.ts";
import { begin } from "./execute.ts";
import { complete, isStage, type Progress } from "./stages.ts";

const isSacrifice = (event: GameEvent): event is Move => event.kind === "move" && event.verb === "sacrifice";

/** 614.12a, 614.13: follows an instruction before a permanent enters. What it sacrifices leaves as that permanent enters. */
export function followAsItEnters(ctx: Context, effect: Effect, entering: Move): { move: Move; outcome: Outcome } {
  const sacrifices = [...(entering.sacrifices ?? [])];
  const deferring = (progress: Progress): Progress => {
    if (!isStage(progress)) return progress;
    const { events, settled, next } = progress;
    if (settled.length > 0 || !events.every(isSacrifice))
      return { events, settled, next: (results) => deferring(next(results)) };
    sacrifices.push(...events);
    return deferring(next(events.map((event) => [{ ...event, isDue: true }])));
  };
  const outcome = complete(ctx, deferring(begin(ctx, effect)));
  return { move: sacrifices.length > 0 ? { ...entering, sacrifices } : entering, outcome };
}
