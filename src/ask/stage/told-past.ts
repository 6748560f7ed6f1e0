/** What is said in passing of a permanent's past is played as part of the story, where it can't be set up. */

import type { Filter } from "../../ir/filter.ts";
import {
  actorOf,
  type Clause,
  type Entity,
  entitiesIn,
  entitiesOf,
  player,
  type Referent,
  things,
} from "../meaning.ts";
import { isState } from "../verb.ts";
import { PAY_OPTIONAL_COST } from "../verbs/announcing.ts";
import { BECOME } from "../verbs/becoming.ts";
import { CAST } from "../verbs/casting.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { IS } from "../verbs/core.ts";
import { alternativeWaysOf, faceOf } from "./card-facts.ts";
import { settled } from "./clock.ts";
import { type Draft, newEpisode, placementOf } from "./draft.ts";
import type { Stage } from "./stage.ts";
import { asItStands } from "./tell.ts";

type Bound = Clause<Referent>;

/** The clause and its parts, with one thing described otherwise. */
export function withEntity(said: Bound, entity: Entity): Bound {
  const own = (referent: Referent | undefined): Referent | undefined => {
    if (referent?.kind === "ability") return { ...referent, of: own(referent.of) };
    return referent?.kind === "things"
      ? { ...referent, entities: referent.entities.map((each) => (each.key === entity.key ? entity : each)) }
      : referent;
  };
  const [details, purposes] = [said.details, said.purposes].map((parts) =>
    parts?.map((each) => withEntity(each, entity)),
  );
  const [doer, object, other, means] = [said.doer, said.object, said.other, said.means].map(own);
  return { ...said, doer, object, other, means, details, purposes };
}

/** "Kicked", "evoked", "attacking": the deed that made it so. */
function deedFor(entity: Entity, qualities: readonly Filter[], holder: string): Bound[] {
  const [paid, more] = qualities;
  const declaration = paid?.kind === "attacking" ? ATTACK : paid?.kind === "blocking" ? BLOCK : undefined;
  if (declaration && !more) return [{ verb: declaration, doer: player(holder), object: things(entity) }];
  if (paid?.kind !== "paid" || more) return [];
  const how = alternativeWaysOf(faceOf(entity)).includes(paid.word)
    ? { manner: { using: paid.word } }
    : { details: [{ verb: PAY_OPTIONAL_COST, word: paid.word }] };
  return [{ verb: CAST, doer: player(holder), object: things(entity), ...how }];
}

/** All that is said of it, with deeds for what only they bring about. */
function pastOf(entity: Entity, holder: string): Bound[] {
  const said = entity.qualities.length > 0 ? [{ verb: IS, object: things(entity), qualities: entity.qualities }] : [];
  return [...said, ...entity.relatives].map((each: Bound) => {
    if (each.verb !== IS || each.negated) return each;
    // "Animated by X", where the set-up can't have X do that.
    return each.means
      ? { ...each, verb: BECOME, doer: player(holder) }
      : (deedFor(entity, each.qualities ?? [], holder)[0] ?? each);
  });
}

export function* withPastPlayed(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  if (clause.negated || !stage.maySupplyCause) return;
  const holderOf = ({ whose }: Entity): string => whose ?? actorOf(clause) ?? draft.players[0] ?? "";
  const isControl = clause.verb.name === "control";
  const hasPast = (entity: Entity): boolean =>
    !placementOf(draft, entity) &&
    pastOf(entity, holderOf(entity)).some(({ verb }) =>
      isControl ? !isState(verb) : verb === CAST || verb === ATTACK || verb === BLOCK,
    );
  const told = entitiesIn(clause).find(
    (each) => hasPast(each) && (isControl || !entitiesOf(clause.object).includes(each) || clause.verb !== CAST),
  );
  if (!told || draft.steps.length > 0) return;
  const bare = { ...told, whose: holderOf(told), qualities: [], relatives: [] };
  const rest = isControl ? entitiesOf(clause.object).filter((each) => each !== told) : [];
  const others = rest.length > 0 ? [{ ...clause, object: things(...rest) }] : [];
  const deeds = pastOf(told, bare.whose).map((each) => withEntity(each, bare));
  for (const played of stage.tellAll({ ...draft, awaitsFacts: false }, [...others, ...deeds])) {
    const then = newEpisode(settled(stage, played));
    yield* isControl
      ? asItStands(stage, then, { ...clause, object: things(bare) })
      : stage.tell(then, withEntity(clause, bare));
  }
}
