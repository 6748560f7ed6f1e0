/** The two cards that a question is about, and who has each. */

import { type Clause, type Entity, entitiesOf, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { type Draft, opponentIn, placementOf } from "../stage/draft.ts";
import { ME } from "../story/players.ts";
import { type Held, single } from "./deeds.ts";

type Bound = Clause<Referent>;

/** The one card, or the one whose ability it is. */
export function onlyEntity(referent: Referent | undefined): Entity {
  const [entity, second] = entitiesOf(referent);
  if (!entity || second) throw new NotUnderstood("It is not clear which two cards are asked about.");
  return single(entity);
}

/** Whose the two cards are. Where only one player is said, `areOpposed` gives the other. */
export function sidesOf(draft: Draft, { doer, object }: Bound, areOpposed: boolean): { agent: Held; patient: Held } {
  const [agent, patient] = [onlyEntity(doer), onlyEntity(object)];
  const [first, second] = [agent, patient].map((each) => placementOf(draft, each)?.player ?? each.whose);
  const across = (name: string): string => (areOpposed ? opponentIn(draft, name) : name);
  const holder =
    first ??
    (second === undefined
      ? draft.players.includes(ME)
        ? ME
        : (draft.players[0] ?? ME)
      : areOpposed
        ? across(second)
        : ME);
  return { agent: { entity: agent, holder }, patient: { entity: patient, holder: second ?? across(holder) } };
}
