import { viewOf } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import type { Aspects } from "../state/parts.ts";
import type { EventKind, GameEvent } from "./event.ts";
import type { Batch } from "./perform.ts";
import type { After } from "./schedule.ts";
import { afterOf, hooksToAsk, isDue, routeOf } from "./schedule.ts";

/** The kind that all the events are of. */
export function commonKind(events: readonly GameEvent[]): EventKind | "several" {
  const kind = events[0]?.kind ?? "several";
  for (let at = 1; at < events.length; at++) if (events[at]?.kind !== kind) return "several";
  return kind;
}

function hooksAfter(game: Game, batch: Batch | null): After {
  if (!batch) return game.rules.schedule.afterNoEvent;
  const kind = commonKind(batch.events);
  if (kind !== "several") return routeOf(game, kind).afterChanges;
  let bits = 0;
  for (const event of batch.events) bits |= routeOf(game, event.kind).afterBits;
  const { afterAny, afterSeveral } = game.rules.schedule;
  let after = afterSeveral.get(bits);
  if (!after) {
    after = afterOf(afterAny.filter((_hook, at) => bits & (1 << at)));
    afterSeveral.set(bits, after);
  }
  return after;
}

/** Calls the `afterChanges` hooks that are due. Returns what had changed. */
export function afterChanges(game: Game, batch: Batch | null): Aspects {
  const view = viewOf(game);
  const changed = view.unnoticed;
  view.unnoticed = 0;
  for (const each of hooksToAsk(game, hooksAfter(game, batch), changed))
    if (isDue(game, each, changed)) each.hook(game, batch);
  return changed;
}

/** Each once, in the order in which they first come. Damage is first, since its results turn on how things were. */
export function kindsOf(events: readonly GameEvent[]): EventKind[] {
  const kinds: EventKind[] = [];
  for (const { kind } of events) if (!kinds.includes(kind)) kinds.splice(kind === "damage" ? 0 : kinds.length, 0, kind);
  return kinds;
}
