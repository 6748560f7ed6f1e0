/** "They give one Soldier +3/+3. Does that Soldier get counters?" is not settled by what happens to another Soldier. */

import type { Id } from "../../engine/state/ids.ts";
import { entitiesIn, entitiesOf, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches } from "../play/match.ts";
import { placementOf } from "../stage/draft.ts";
import { everDenoted } from "./facts.ts";
import type { Finding } from "./finding.ts";

export function requireTheOneMeant({ trace, clause }: Finding): void {
  const { draft } = trace;
  const [one] = entitiesOf(clause?.object);
  if (!clause || one?.count !== 1 || placementOf(draft, one)) return;
  const isTold =
    draft.steps.some(({ targets }) => targets) &&
    draft.expected.some((each) => each.clause !== clause && entitiesIn(each.clause).includes(one));
  if (!isTold) return;
  const fitting = everDenoted(trace, things(one));
  const affected = eventMatches(trace, clause, draft.episode).map(({ object }) => object);
  const isAffected = (id: Id): boolean => affected.includes(id);
  if (fitting.some(isAffected) && !fitting.every(isAffected))
    throw new NotUnderstood("That is so of one of them and not of another, and it could not be told which is meant.");
}
