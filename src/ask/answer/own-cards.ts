/** "Can they do it?", where the question leaves it to us to see which of their cards does that. */

import { contains } from "../../oracle/tree.ts";
import { actorOf, type Clause, entitiesOf, player, type Referent, things } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, type Placement, placementOf } from "../stage/draft.ts";
import { isState } from "../verb.ts";
import { USE } from "../verbs/casting.ts";

type Bound = Clause<Referent>;

/** It is possible if one of the cards that the story gives them does it. That none does shows nothing. */
export function withOwnCard(draft: Draft, clause: Bound, works: (deed: Bound) => unknown): Bound | undefined {
  const { verb, means, negated, purposes, sequels, times } = clause;
  const [subject] = clause.doer ? [] : entitiesOf(clause.object);
  const actor = actorOf(clause) ?? (subject && placementOf(draft, subject)?.player);
  if (actor === undefined || means || negated || isState(verb) || ("stacks" in verb && verb.stacks)) return undefined;
  const deed = { ...clause, purposes: undefined, sequels: undefined, times: undefined };
  const isAtHand = ({ entity, player: holder, zone, label }: Placement): boolean =>
    holder === actor &&
    entity.card !== undefined &&
    (zone === "hand"
      ? !draft.steps.some(({ cast }) => cast === label)
      : contains(faceOf(entity)?.abilities, ({ kind }) => kind === "activated"));
  return draft.placed
    .filter(isAtHand)
    .map(({ entity }): Bound => {
      const parts = purposes ? { details: [deed], purposes } : { purposes: [deed] };
      return { verb: USE, doer: player(actor), object: things(entity), ...parts, sequels, times };
    })
    .find(works);
}
