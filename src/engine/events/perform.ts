import { type Appearances, type Index, indexOf, viewOf } from "../characteristics/view.ts";
import type { Context } from "../context.ts";
import type { Game } from "../game.ts";
import { LimitReached } from "../illegal.ts";
import { atClock } from "../state/cached-view.ts";
import type { StateParts } from "../state/parts.ts";
import { BOARD, HISTORY, ROUTINE_HISTORY } from "../state/parts.ts";
import { objectsIn } from "../state/read.ts";
import { noteChange } from "../state/write.ts";
import { afterChanges, commonKind, kindsOf } from "./after-changes.ts";
import { canEndOnItsOwn, expireAfter } from "./durations.ts";
import type { EventKind, GameEvent } from "./event.ts";
import { followMoves } from "./move.ts";
import { replacedTogether } from "./replace.ts";
import { mayApply, rulesForEvent } from "./schedule.ts";
import { inShieldOrder } from "./shield-order.ts";
import { detectTriggers, mayTrigger } from "./triggers/detect.ts";

/** Events that happen at the same time. */
export interface Batch {
  readonly events: GameEvent[];
  /** The game just before, for last known information (704.8) and triggers that look back (603.10). */
  readonly before: Appearances;
  readonly indexBefore: Index;
  /** Work to be done as soon as the batch is over. */
  readonly afterwards: (() => void)[];
}

/** How many events' worth of work a change of the board takes, which only a very large game makes felt. */
function sizeOf(game: Game): number {
  const effects = 2 * game.state.effects.length + viewOf(game).appearances.changed.size;
  return (objectsIn(game, "battlefield").length + objectsIn(game, "stack").length / 4 + effects) / 600;
}

const NO_EVENTS: readonly GameEvent[] = [];

/** In a large game a batch counts for more than its events, so that the limit bounds time too. */
function weightOf(game: Game, events: readonly GameEvent[]): number {
  const size = sizeOf(game);
  if (size < 1) return events.length;
  return events.length + Math.floor(events.some(({ kind }) => game.rules.events[kind].movesObjects) ? size : size / 16);
}

/** Counts towards the limit that stops an endless game. */
export function countEvents(game: Game, count: number): void {
  game.state.eventCount += count;
  if (game.state.eventCount > game.eventLimit) {
    const weighted = sizeOf(game) >= 1 ? ", where each counts for more in so large a game" : "";
    throw new LimitReached(`The game was stopped at its limit of ${game.eventLimit} events${weighted}.`);
  }
}

function commitAll(game: Game, kind: EventKind, events: readonly GameEvent[]): void {
  const { handler } = rulesForEvent(game, kind);
  if (game.log) game.log.on(kind, () => handler.commit(game, events));
  else handler.commit(game, events);
}

/** Carries out events to which replacement effects have been applied already. */
export function commit(game: Game, events: readonly GameEvent[]): void {
  if (events.length === 0) return;
  const outer = game.batch;
  countEvents(game, outer ? events.length : weightOf(game, events));
  if (outer) for (const event of events) outer.events.push(event);
  const batch = outer ?? {
    events: events.slice(),
    before: viewOf(game).appearances,
    indexBefore: indexOf(game),
    afterwards: [],
  };
  game.batch = batch;
  const common = commonKind(events);
  if (common !== "several") commitAll(game, common, events);
  else
    for (const kind of kindsOf(events))
      commitAll(
        game,
        kind,
        events.filter((event) => event.kind === kind),
      );
  if (outer) return;
  game.batch = null;
  // The history goes in first, so that the view is built only once unless an effect looks back at this very moment.
  const moment = { events: batch.events, before: batch.before, after: batch.before, earlier: game.state.history };
  game.state.history = moment;
  const written = batch.events.every(({ kind }) => rulesForEvent(game, kind).handler.isRoutine)
    ? ROUTINE_HISTORY
    : HISTORY | ROUTINE_HISTORY;
  noteChange(game, written);
  if (!game.view) moment.after = atClock(batch.before, game.state.clock);
  moment.after = viewOf(game).appearances;
  noteChange(game, written & HISTORY);
  game.log?.listener?.({ kind: "events", moment });
  expireAfter(game, batch.events);
  const changed = afterChanges(game, batch);
  detectTriggers(game, batch);
  game.rules.procedures.noticeControlChanges(game, changed);
  for (const work of batch.afterwards) work();
}

/**
 * Whether nothing could forbid, replace, trigger on or otherwise take note of a routine event of this kind that writes to no
 * more than these parts of the state. Its writes can then be made directly, with `recordDirectly`.
 */
export function nothingRespondsTo(game: Game, kind: EventKind, writes: StateParts, event?: GameEvent): boolean {
  const view = viewOf(game);
  if (!game.usesCaches || game.log || game.batch) return false;
  if (view.reads & (writes | ROUTINE_HISTORY) || view.changedSinceHooks & BOARD) return false;
  const { watchers, replacements, prohibitions, hasStateTriggers } = indexOf(game);
  const watching = watchers.size > 0 ? watchers.get(kind) : undefined;
  if (hasStateTriggers || watching?.some((each) => !event || mayTrigger(each, event))) return false;
  if ((replacements.size > 0 && replacements.has(kind)) || (prohibitions.size > 0 && prohibitions.has(kind)))
    return false;
  const { inherentReplacements, afterChanges: after } = rulesForEvent(game, kind);
  const changed = view.changedSinceHooks | writes;
  for (const each of after) if (mayApply(game, each, changed)) return false;
  return inherentReplacements.length === 0 && !canEndOnItsOwn(game);
}

/** All that `commit` would do for an event that `nothingRespondsTo`, apart from the event's own writes. */
export function recordDirectly(game: Game, event: GameEvent): void {
  const events = [event];
  countEvents(game, weightOf(game, events));
  const { appearances } = viewOf(game);
  game.state.history = { events, before: appearances, after: appearances, earlier: game.state.history };
  noteChange(game, ROUTINE_HISTORY);
}

/** Call after a continuous effect begins or ends, or an object is changed, outside any event. */
export function noticeChanges(game: Game): void {
  if (game.batch) return;
  expireAfter(game, NO_EVENTS);
  game.rules.procedures.noticeControlChanges(game, afterChanges(game, null));
}

/** Makes events happen at the same time: replace (616.1), commit, trigger. Returns what really happened. */
export function perform(game: Game, events: readonly GameEvent[]): GameEvent[] {
  const actual: GameEvent[] = [];
  if (events.length === 0) return actual;
  for (const results of replacedTogether(game, inShieldOrder(game, events)))
    for (const event of results) actual.push(event);
  commit(game, actual);
  return actual;
}

/** `perform`, for events that a spell or ability causes. */
export function act(ctx: Context, events: readonly GameEvent[]): GameEvent[] {
  const actual = perform(ctx.game, events);
  followMoves(ctx, actual);
  return actual;
}
