/** The games in which the event that a triggered ability waits for happens. */

import type { TriggeredAbility } from "../../ir/ability.ts";
import type { Entity } from "../meaning.ts";
import { player, things } from "../meaning.ts";
import { waitedFor } from "../stage/clock.ts";
import type { Draft } from "../stage/draft.ts";
import { placementOf } from "../stage/draft.ts";
import { eventsFitting } from "../stage/occasions.ts";
import type { Stage } from "../stage/stage.ts";
import { CAST } from "../verbs/casting.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import type { Held } from "./deeds.ts";
import { standing } from "./deeds.ts";
import { isOwnArrival, triggersOf } from "./traits.ts";

/** The games in which the event that the ability waits for happens, with nothing supplied to make its condition true. */
export function* withoutCondition(
  stage: Stage,
  draft: Draft,
  held: Held,
  { event }: TriggeredAbility,
): Generator<Draft> {
  const object = things(held.entity);
  if (isOwnArrival(event))
    return yield* placementOf(draft, held.entity)
      ? []
      : stage.tell(draft, { verb: CAST, doer: player(held.holder), object });
  const ready = standing(stage, draft, held);
  const later = ready && waitedFor(stage, ready, { verb: TRIGGER, object });
  if (later) yield later;
  if (ready) yield* awaited(stage, ready, held.entity);
}

/** The games in which the event that the source waits for is about the cause, or without one about a plain thing. */
export function* awaited(stage: Stage, draft: Draft, source: Entity, cause?: Held): Generator<Draft> {
  const own = placementOf(draft, source);
  for (const { event } of own ? triggersOf(source.card) : [])
    for (const then of own ? eventsFitting(stage, draft, own, event, cause) : []) yield* stage.check(then);
}
