/** A playing in stretches: what happens between one chance to act and the next, such as one resolution. */

import type { EventKind, GameEvent } from "../../engine/events/event.ts";
import { type Id, isObject, type ObjectId } from "../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { memoized } from "../../text/memoized.ts";
import type { Scene, Trace } from "../play/trace.ts";
import { isAnyCard } from "../story/discourse.ts";

export interface Stretch {
  readonly scenes: readonly Scene[];
  /** Its sentences are those of the explanation from this index, up to `to`. */
  readonly from: number;
  readonly to: number;
  readonly resolving: ObjectId | undefined;
}

export const stretchesOf = memoized(({ scenes, entries }: Trace): Stretch[] => {
  const groups: { from: number; scenes: Scene[] }[] = [{ from: 0, scenes: [] }];
  for (const scene of scenes) {
    const { kind } = scene.notice;
    if (kind === "passes" || kind === "pause") groups.push({ from: scene.said, scenes: [] });
    groups.at(-1)?.scenes.push(scene);
  }
  return groups.map((group, at) => ({
    ...group,
    to: groups[at + 1]?.from ?? entries.length,
    resolving: group.scenes.flatMap(({ notice }) => (notice.kind === "resolving" ? notice.object : []))[0],
  }));
});

/** Whether the sentence of that index is one of the stretch's. */
export const isWithin = ({ from, to }: Stretch, at: number | undefined): boolean =>
  at !== undefined && at >= from && at < to;

export function stretchWith(trace: Trace, scene: Scene): Stretch | undefined {
  return stretchesOf(trace).find(({ scenes }) => scenes.includes(scene));
}

/** The stretch in which a spell or ability was put on the stack. */
export function stretchThatStacked(trace: Trace, id: ObjectId): Stretch | undefined {
  const all = stretchesOf(trace);
  const isStacked = ({ game }: Scene): boolean => objectsIn(game, "stack").includes(id);
  const at = all.findIndex(({ scenes }) => scenes.some(isStacked));
  const [start] = all[at]?.scenes ?? [];
  return start && isStacked(start) ? all[at - 1] : all[at];
}

/** That stretch, then the one that put on the stack what resolves in it, and so on back. */
export function leadingTo(trace: Trace, stretch: Stretch | undefined): Stretch[] {
  if (!stretch) return [];
  const earlier = stretch.resolving === undefined ? undefined : stretchThatStacked(trace, stretch.resolving);
  return [stretch, ...(earlier && earlier.from < stretch.from ? leadingTo(trace, earlier) : [])];
}

export function eventsIn<K extends EventKind>({ notice }: Scene, kind: K): (GameEvent & GameEvent<K>)[] {
  const isOfKind = (event: GameEvent): event is GameEvent & GameEvent<K> => event.kind === kind;
  return notice.kind === "events" ? notice.moment.events.filter(isOfKind) : [];
}

/** The cards and tokens behind these objects, each known by its first id. An ability counts as its source. */
export function originsOf({ final }: Trace, ids: readonly Id[]): Set<ObjectId> {
  const origin = (id: ObjectId): ObjectId => {
    const object = objectOf(final, id);
    return object.nature === "ability" && object.stack ? origin(object.stack.frame.source) : object.origin;
  };
  return new Set(ids.filter(isObject).map(origin));
}

/** The origins of the cards that the question names, of all that it speaks of, and of those that only fill a zone. */
export const castOf = memoized((trace: Trace): Record<"named" | "spoken" | "filler", ReadonlySet<ObjectId>> => {
  const { final, names, draft } = trace;
  const cast = { named: new Set<ObjectId>(), spoken: new Set<ObjectId>(), filler: new Set<ObjectId>() };
  for (const { id, origin, nature } of final.state.objects) {
    if (id !== origin || nature === "ability") continue;
    const label = names.labelOf(final, id);
    const entity = draft.placed.find((each) => each.label === label)?.entity;
    if (entity?.card) cast.named.add(id);
    // "Four cards in hand" only fill it.
    const isSpoken = entity && entity.key >= 0 && !(isAnyCard(entity) && entity.count !== 1);
    cast[nature !== "card" || isSpoken ? "spoken" : "filler"].add(id);
  }
  return cast;
});
