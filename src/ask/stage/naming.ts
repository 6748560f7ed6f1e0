/** The names by which a scenario's steps speak of what a noun stands for. */

import type { Id } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { isInPlay } from "../../game/describe.ts";
import { nameAmong } from "../../scenario/write/naming.ts";
import { type Entity, entitiesOf, playersOf, type Referent, things } from "../meaning.ts";
import { denoted } from "../play/denote.ts";
import { type Draft, placementOf } from "./draft.ts";
import type { Stage } from "./stage.ts";

function namesOfEntity(stage: Stage, draft: Draft, entity: Entity, some: number | undefined): string[] {
  const placed = placementOf(draft, entity);
  if (placed)
    return Array.from({ length: some ?? entity.count ?? placed.count }, () => `${placed.entry.under ?? placed.label}`);
  const trace = stage.trace(draft);
  if (!trace) return [];
  const { paused: game, names } = trace;
  const there = game.state.zones.flat();
  const ids = denoted({ game, names, draft }, things(entity)).filter((id) => isInPlay(objectOf(game, id)));
  // "One of their permanents" is sooner one that has no name than one that the question could have named.
  const isNamed = (id: Id): boolean =>
    draft.placed.some(({ entity: { card, key }, label }) => card && key >= 0 && names.hasLabel(game, id, label));
  return ids
    .toSorted((a, b) => Number(isNamed(a)) - Number(isNamed(b)))
    .slice(0, some ?? entity.count)
    .map((id) => nameAmong(game, names, id, there));
}

/** One for each player and object. Undefined if some of them are not there. */
export function namesFor(stage: Stage, draft: Draft, referent: Referent | undefined): string[] | undefined {
  if (referent?.kind === "ability" && !referent.of) {
    const trace = stage.trace(draft);
    const [id] = trace ? denoted({ game: trace.paused, names: trace.names, draft }, referent).slice(-1) : [];
    return trace && id !== undefined ? [nameAmong(trace.paused, trace.names, id, [id])] : undefined;
  }
  if (referent?.kind === "mixed") {
    const parts = referent.of.map((part) => namesFor(stage, draft, part));
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
  if (referent && "join" in referent && referent.join === "or") return undefined;
  const some = referent?.kind === "things" ? referent.some : undefined;
  const each = entitiesOf(referent).map((entity) => namesOfEntity(stage, draft, entity, some));
  return each.some((names) => names.length === 0) ? undefined : [...playersOf(referent), ...each.flat().slice(0, some)];
}
