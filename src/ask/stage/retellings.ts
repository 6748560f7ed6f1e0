/** Other ways to arrange a story's clauses, for when one of them can't come about after those before it. */

import { COMBAT_STEPS } from "../../ir/terms.ts";
import { actorOf, type Clause, entitiesIn, entitiesOf, type Referent } from "../meaning.ts";
import { isState } from "../verb.ts";
import { CAST } from "../verbs/casting.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { TARGET } from "../verbs/core.ts";
import { withEntity } from "./told-past.ts";

type Bound = Clause<Referent>;

/** What takes the place of two clauses in a row. */
type Retelling = (before: Bound, clause: Bound) => Bound[] | undefined;

const isAction = ({ verb }: Bound): boolean => "stacks" in verb;

/** "Casts Spell Queller and exiles Noor's Opt" is "casts Spell Queller, exiling Noor's Opt". */
const asItsDetail: Retelling = (before, clause) => {
  const isSameDoer = actorOf(clause) !== undefined && actorOf(clause) === actorOf(before);
  const isDeed =
    !isAction(clause) && !isState(clause.verb) && !clause.negated && !clause.means && !clause.times?.length;
  return isAction(before) && !before.negated && isSameDoer && isDeed
    ? [{ ...before, details: [...(before.details ?? []), clause] }]
    : undefined;
};

/** "Targets Noor's Counterspell, which is targeting Opt": that is how it was cast. */
const asItWasCast: Retelling = (before, { verb, doer, object, negated }) => {
  const [spell] = entitiesOf(doer);
  if (verb !== TARGET || negated || !spell || entitiesOf(before.object).includes(spell)) return undefined;
  const relatives = [...spell.relatives, { verb: CAST, details: [{ verb, object }] }];
  return entitiesIn(before).includes(spell) ? [withEntity(before, { ...spell, relatives })] : undefined;
};

/** "Casts it in the declare attackers step. Noor's Bears is attacking": the attack came first. */
const withCombatFirst: Retelling = (before, clause) => {
  const isInCombat = before.times?.some((time) => time.kind === "step" && COMBAT_STEPS.indexOf(time.step) > 0);
  const isDeclaration = (clause.verb === ATTACK || clause.verb === BLOCK) && !clause.times?.length && !clause.negated;
  return isInCombat && isDeclaration ? [clause, before] : undefined;
};

const RESULTS = /^(move|enter|return|destroy|exile|become|become a copy|get|gain control|deal damage|draw|counter)$/;

/** The action with what is told to come of it as only what it is for. */
export function withResultsAsAims(action: Bound): Bound[] {
  const { details = [], purposes } = action;
  const results = details.filter(({ verb }) => RESULTS.test(verb.name));
  const rest = details.filter((each) => !results.includes(each));
  return isAction(action) && results.length > 0 && !purposes ? [{ ...action, details: rest, purposes: results }] : [];
}

/** "Casts it, returning Opt. In response, Noor exiles Opt": a response may keep that from coming about. */
const withAimFoiled: Retelling = (before, clause) => {
  const [aimed] = clause.times?.some(({ kind }) => kind === "response") ? withResultsAsAims(before) : [];
  return aimed && [aimed, clause];
};

/** The story with the clause at that place, and the one before it, told otherwise. */
export function retold(clauses: readonly Bound[], at: number): Bound[][] {
  const [before, clause] = [clauses[at - 1], clauses[at]];
  return [asItsDetail, withAimFoiled, asItWasCast, withCombatFirst].flatMap((retelling) => {
    const others = before && clause && retelling(before, clause);
    return others ? [clauses.toSpliced(at - 1, 2, ...others)] : [];
  });
}
