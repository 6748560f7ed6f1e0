/** "X resolves" may be all that is said of its being cast, activated or triggered. */

import { contains } from "../../oracle/tree.ts";
import type { Clause, Entity, Referent } from "../meaning.ts";
import { entitiesOf, things } from "../meaning.ts";
import { ACTIVATE, CAST } from "../verbs/casting.ts";
import { IS_NEXT, RESOLVE } from "../verbs/core.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { casting } from "./actions.ts";
import { faceOf } from "./card-facts.ts";
import type { Draft } from "./draft.ts";
import { placementOf } from "./draft.ts";
import type { Stage } from "./stage.ts";
import { byItself, byWaiting } from "./tell.ts";

type Bound = Clause<Referent>;

/** The plainest deeds that put that ability of a named card on the stack. */
function causesOf(
  ability: Extract<Referent, { kind: "ability" }>,
  source: Entity,
  doer: Referent | undefined,
): Bound[] {
  const abilities = faceOf(source)?.abilities;
  const has = (sort: "triggered" | "activated"): boolean =>
    (ability.which.sort === undefined || (ability.which.sort === "triggered") === (sort === "triggered")) &&
    contains(abilities, ({ kind }) => kind === sort);
  const activation = { verb: ACTIVATE, doer, object: ability };

  if (has("activated") && !has("triggered")) return [activation];
  if (!has("triggered")) return [];
  // 603.7: a delayed ability triggers once the ability that creates it has resolved.
  const isDelayed = abilities?.some(
    (each) => each.kind === "activated" && contains(each, ({ kind }) => kind === "triggered"),
  );
  return [
    ...(has("activated") ? [activation] : []),
    { verb: CAST, doer, object: things(source) },
    { verb: TRIGGER, object: ability },
    ...(isDelayed ? [{ verb: ACTIVATE, doer, object: things(source) }] : []),
  ];
}

export function* waysToResolve(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const { object } = clause;
  const [entity] = entitiesOf(object);
  const comesUp = { ...clause, verb: stage.maySupplyCause ? IS_NEXT : RESOLVE, doer: undefined };
  const isNew = entity?.card !== undefined && !placementOf(draft, entity);
  if (object?.kind === "things" && isNew) {
    for (const cast of casting(stage, draft, { ...clause, verb: CAST }))
      for (const told of stage.maySupplyCause ? [cast] : byItself(stage, cast, { ...comesUp, details: undefined }))
        yield { ...told, resolvesAfter: told.steps.length };
    return;
  }
  for (const told of byItself(stage, draft, comesUp)) yield { ...told, resolvesAfter: told.steps.length };
  yield* byWaiting(stage, draft, comesUp);
  if (object?.kind !== "ability" || !entity || !stage.maySupplyCause || (!isNew && draft.steps.length > 0)) return;
  for (const cause of causesOf(object, entity, clause.doer).filter(({ verb }) => isNew || verb !== CAST))
    for (const begun of stage.tell(
      draft,
      cause.verb === ACTIVATE ? { ...cause, details: clause.details, manner: clause.manner } : cause,
    ))
      for (const way of [byItself, byWaiting]) yield* way(stage, begun, comesUp);
}
