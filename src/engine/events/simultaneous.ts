import { controllerOf, indexOf } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import { apnapOrder } from "../state/players.ts";
import { objectOf } from "../state/read.ts";
import type { EventKind, GameEvent } from "./event.ts";
import { eventHandlerOf, replaced } from "./replace.ts";

/** 616.1: what each of several simultaneous events comes to, with the players' choices made in APNAP order. */
export function replacedTogether(game: Game, events: readonly GameEvent[]): (readonly GameEvent[])[] {
  const mayAsk = ({ kind }: GameEvent): boolean =>
    kind === "move" || kind === "instead" || indexOf(game).replacements.has(kind);
  if (events.length < 2 || !events.some(mayAsk)) return events.map((event) => replaced(game, event));
  const order = apnapOrder(game);
  const placeOf = (event: GameEvent): number =>
    order.indexOf(
      event.kind === "move" && event.to === "battlefield"
        ? objectOf(game, event.arriving).defaultController
        : controllerOf(game, eventHandlerOf<EventKind>(game, event).subject(event)),
    );
  const alongside = new Set<GameEvent>();
  const resultsOf = (event: GameEvent): readonly GameEvent[] => {
    const results = replaced(game, event, game.replacing, alongside);
    for (const result of results) alongside.add(result);
    return results;
  };
  return events
    .map((event, at) => ({ event, at, place: mayAsk(event) ? placeOf(event) : order.length }))
    .sort((a, b) => a.place - b.place)
    .map(({ event, at }) => ({ at, results: resultsOf(event) }))
    .sort((a, b) => a.at - b.at)
    .map(({ results }) => results);
}
