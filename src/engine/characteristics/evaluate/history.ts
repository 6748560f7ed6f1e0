import type { GameEvent } from "../../events/event.ts";
import type { Game } from "../../game.ts";
import type { History } from "../../state/state.ts";

export function momentOf(event: GameEvent, history: History | null): History | undefined {
  for (let moment = history; moment; moment = moment.earlier) if (moment.events.includes(event)) return moment;
  return undefined;
}

/** All the events of the batch in which this one happened, this turn. */
export function eventsAtOnceWith(game: Game, event: GameEvent): readonly GameEvent[] {
  return momentOf(event, game.state.history)?.events ?? [];
}

/** This turn's events of one kind, the latest first. */
export function eventsThisTurn<K extends GameEvent["kind"]>(
  history: History | null,
  kind: K,
): Extract<GameEvent, { kind: K }>[] {
  const found: Extract<GameEvent, { kind: K }>[] = [];
  const isOfKind = (event: GameEvent): event is Extract<GameEvent, { kind: K }> => event.kind === kind;
  for (let moment = history; moment; moment = moment.earlier) {
    for (let at = moment.events.length - 1; at >= 0; at--) {
      const event = moment.events[at];
      if (event && isOfKind(event)) found.push(event);
    }
  }
  return found;
}
