/** Instructions that a replacement effect puts in an event's place, or after it. */
import type { Effect } from "../../ir/effect.ts";
import type { Context } from "../context.ts";
import type { GameEvent } from "../events/event.ts";
import { followMoves } from "../events/move.ts";
import { perform } from "../events/perform.ts";
import { replacedTogether } from "../events/replace.ts";
import type { Game } from "../game.ts";
import type { Mechanic } from "../rulebook.ts";
import { begin } from "./execute.ts";
import { eventsOfStage, isStage, type Progress } from "./stages.ts";

/** A change of life that has only been made larger or smaller still comes about in the same way. */
function asContinuing(old: GameEvent, result: GameEvent): GameEvent {
  const isLife = old.kind === "gainLife" || old.kind === "loseLife";
  return isLife && result.kind === old.kind && result.player === old.player
    ? { ...old, amount: result.amount }
    : result;
}

/** The instructions take the event's very place, and so happen with whatever else was happening. */
export function insteadOf(old: GameEvent, ctx: Context, effect: Effect): GameEvent {
  const start = (): Progress => {
    const progress = begin(ctx, effect);
    return isStage(progress)
      ? { ...progress, events: progress.events.map((each) => asContinuing(old, each)) }
      : progress;
  };
  return { kind: "instead", ctx, begin: start, replacing: [] };
}

export function followUp(ctx: Context, effect: Effect, replacing: readonly string[] = []): GameEvent {
  return { kind: "followUp", ctx, begin: () => begin(ctx, effect), replacing };
}

/** Follows instructions as far as their first events, and returns those after replacement effects, with the rest as a follow-up. */
export function firstEventsOf(
  game: Game,
  event: GameEvent<"instead">,
  alongside: ReadonlySet<GameEvent> | null,
): readonly GameEvent[] {
  const { ctx, replacing } = event;
  const outer = game.replacing;
  game.replacing = replacing;
  ctx.alongside = alongside;
  const progress = event.begin();
  ctx.alongside = null;
  const results = isStage(progress) ? replacedTogether(game, progress.events) : [];
  game.replacing = outer;
  if (!isStage(progress)) return [];
  const happened = eventsOfStage(progress, results);
  const goOn = (): Progress => {
    followMoves(ctx, happened);
    return progress.next(results);
  };
  return [...happened, { kind: "followUp", ctx, begin: goOn, replacing }];
}

function followAfterwards(game: Game, events: readonly GameEvent<"instead" | "followUp">[]): void {
  game.batch?.afterwards.push(() =>
    perform(
      game,
      events.map((event) => ({ ...event, kind: "instead" })),
    ),
  );
}

export const instructedEvents = {
  events: {
    instead: { subject: (event) => event.ctx.controller, commit: followAfterwards, would: null },
    followUp: { subject: (event) => event.ctx.controller, commit: followAfterwards, would: null },
  },
} satisfies Mechanic;
