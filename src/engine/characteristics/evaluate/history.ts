import type { Pattern } from "../../../ir/pattern.ts";
import type { Context } from "../../context.ts";
import type { GameEvent } from "../../events/event.ts";
import type { Game } from "../../game.ts";
import type { History } from "../../state/state.ts";
import { asOf } from "../view.ts";
import { eventKindsOf, groupingOf, occurrencesIn, type Roles, roleKey } from "./patterns.ts";

function occurrencesAt(ctx: Context, pattern: Pattern, moment: History, events: readonly GameEvent[]): Roles[] {
  return [
    ...asOf(ctx.game, moment.before, () => occurrencesIn(ctx, pattern, events, "back")),
    ...asOf(ctx.game, moment.after, () => occurrencesIn(ctx, pattern, events, "after")),
  ].map((occurrence) => occurrence.roles);
}

/** 608.2i: each time that a pattern was met, the latest first, judged by what objects were then. */
export function occurrences(ctx: Context, pattern: Pattern, history: History | null): Roles[] {
  const kinds = eventKindsOf(ctx.game, pattern);
  const found: Roles[] = [];
  for (let moment = history; moment; moment = moment.earlier) {
    if (moment.events.some((event) => kinds.includes(event.kind))) {
      found.push(...occurrencesAt(ctx, pattern, moment, moment.events));
    }
  }
  return found;
}

/** How many times the inner pattern was met this turn before this event, which has happened or is only proposed. */
export function countBefore(ctx: Context, pattern: Pattern<"nthThisTurn">, event: GameEvent, roles: Roles): number {
  const { history, lastTurnHistory } = ctx.game.state;
  const moment = momentOf(event, history) ?? momentOf(event, lastTurnHistory);
  const earlier = occurrences(ctx, pattern.of, moment ? moment.earlier : history);
  if (moment && !groupingOf(ctx, pattern.of, event)) {
    earlier.push(...occurrencesAt(ctx, pattern.of, moment, moment.events.slice(0, moment.events.indexOf(event))));
  }
  return earlier.filter((other) => roleKey(other, pattern.per) === roleKey(roles, pattern.per)).length;
}

function momentOf(event: GameEvent, history: History | null): History | undefined {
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
