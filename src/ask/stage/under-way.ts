/** States that only a deed brings about, so the deed is told: a spell on the stack, an attacking or blocking creature. */
import { actorOf, type Clause, type Entity, entitiesOf, player, type Referent, things } from "../meaning.ts";
import { CAST } from "../verbs/casting.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { type Draft, placementOf } from "./draft.ts";
import type { Stage } from "./stage.ts";

type Bound = Clause<Referent>;

function holderOf(clause: Bound, entity: Entity): Referent | undefined {
  const name = actorOf(clause) ?? entity.whose;
  return name === undefined ? undefined : player(name);
}

/** Of several spells it is not said which is on top. */
export function* castAlready(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const [entity, second] = entitiesOf(clause.object);
  const doer = entity && holderOf(clause, entity);
  if (!entity || second || !doer || entity.count !== 1 || placementOf(draft, entity)) return;
  if (clause.object?.kind !== "things" || clause.negated || !stage.maySupplyCause) return;
  for (const cast of stage.tell(draft, { verb: CAST, doer, object: clause.object, details: clause.details }))
    yield { ...cast, isResponding: true };
}

export function* declaredAlready(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const entities = entitiesOf(clause.object);
  if (clause.negated || !stage.maySupplyCause || entities.some((each) => placementOf(draft, each))) return;
  for (const [status, verb] of [
    ["attacking", ATTACK],
    ["blocking", BLOCK],
  ] as const) {
    const [first] = entities;
    if (!first || !entities.every(({ qualities }) => qualities.some(({ kind }) => kind === status))) continue;
    const bare = entities.map((each) => ({ ...each, qualities: each.qualities.filter(({ kind }) => kind !== status) }));
    yield* stage.tell(
      { ...draft, awaitsFacts: false },
      { verb, doer: holderOf(clause, first), object: things(...bare) },
    );
  }
}
