import { viewOf } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import type { StateParts } from "../state/parts.ts";
import type { EventKind, GameEvent } from "./event.ts";
import type { Batch } from "./perform.ts";
import type { EventRules } from "./schedule.ts";
import { mayApply, rulesForEvent } from "./schedule.ts";

/** The kind that all the events are of. */
export function commonKind(events: readonly GameEvent[]): EventKind | "several" {
  const kind = events[0]?.kind ?? "several";
  for (let at = 1; at < events.length; at++) if (events[at]?.kind !== kind) return "several";
  return kind;
}

function hooksAfter(game: Game, events: readonly GameEvent[]): EventRules["afterChanges"] {
  const common = commonKind(events);
  if (common !== "several") return rulesForEvent(game, common).afterChanges;
  return game.rules.schedule.afterChanges(kindsOf(events));
}

/** Calls the `afterChanges` hooks that are due. Returns what had changed. */
export function afterChanges(game: Game, batch: Batch | null): StateParts {
  const view = viewOf(game);
  const changed = view.changedSinceHooks;
  view.changedSinceHooks = 0;
  for (const each of hooksAfter(game, batch?.events ?? [])) if (mayApply(game, each, changed)) each.hook(game, batch);
  return changed;
}

/** Each once, in the order in which they first come. Damage is first, since its results depend on how things were. */
export function kindsOf(events: readonly GameEvent[]): EventKind[] {
  const kinds: EventKind[] = [];
  for (const { kind } of events) {
    if (kinds.includes(kind)) continue;
    if (kind === "damage") kinds.unshift(kind);
    else kinds.push(kind);
  }
  return kinds;
}
