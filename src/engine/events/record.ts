import type { Game } from "../game.ts";
import type { GameEvent } from "./event.ts";

/** For an event that is being carried out and turns out otherwise: triggers and the history see `actual` in its place. */
export function amendRecord({ batch }: Game, event: GameEvent, actual: readonly GameEvent[]): void {
  batch?.events.splice(batch.events.indexOf(event), 1, ...actual);
}
