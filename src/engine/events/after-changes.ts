/** Calls the `afterChanges` hooks, each only for the changes that it says that it cares about. */

import { memoized } from "../../text/memoized.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { Hooks, Rulebook } from "../rulebook.ts";
import type { Aspects } from "../state/aspects.ts";
import { viewOf } from "../view/view.ts";
import type { EventKind, GameEvent } from "./event.ts";
import type { Batch } from "./perform.ts";

interface Interest {
  /** It is called only after a batch with an event of one of these kinds. */
  readonly events?: readonly EventKind[];
  /** It is called only if one of these has changed since the hooks last ran. */
  readonly aspects?: Aspects;
}

type Hook = Hooks["afterChanges"];

interface Entry {
  readonly hook: Hook;
  readonly aspects: Aspects;
}

const interests = new WeakMap<Hook, Interest>();

/** Marks a hook. One that is not marked is called after every batch, of which a turn has dozens. */
export function onlyAfter(interest: Interest, hook: Hook): Hook {
  interests.set(hook, interest);
  return hook;
}

/** Null stands for no batch, and "several" for one of several kinds. */
type Occasion = EventKind | "several" | null;

const entriesOf = memoized((_rules: Rulebook) => new Map<Occasion, readonly Entry[]>());

function entriesFor(rules: Rulebook, occasion: Occasion): readonly Entry[] {
  const known = entriesOf(rules);
  let entries = known.get(occasion);
  if (!entries) {
    entries = flatMap(rules.hooks.afterChanges, (hook) => {
      const { events, aspects = 0 } = interests.get(hook) ?? {};
      return !events || occasion === "several" || events.some((kind) => kind === occasion) ? { hook, aspects } : [];
    });
    known.set(occasion, entries);
  }
  return entries;
}

/** The kind that all the events are of. */
export function commonKind(events: readonly GameEvent[]): EventKind | "several" {
  const kind = events[0]?.kind ?? "several";
  for (let at = 1; at < events.length; at++) if (events[at]?.kind !== kind) return "several";
  return kind;
}

/** Returns what had changed. */
export function afterChanges(game: Game, batch: Batch | null): Aspects {
  const view = viewOf(game);
  const changed = view.unnoticed;
  view.unnoticed = 0;
  for (const { hook, aspects } of entriesFor(game.rules, batch && commonKind(batch.events))) {
    if (aspects === 0 || aspects & changed) hook(game, batch);
  }
  return changed;
}
