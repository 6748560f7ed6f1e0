/**
 * "No", "0" and "nothing" are also what comes of asking about the wrong card, or about cards that we never set up.
 * So such an answer is tested against the other things that the question may mean.
 */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { whereIn } from "../../engine/characteristics/words/zones.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import { isObject } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { holderOf } from "../../game/describe.ts";
import type { Zone } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import type { Clause, Entity, Referent } from "../meaning.ts";
import { actorOf, entitiesIn, entitiesOf, ROLES, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesIn, triggersOf } from "../pairs/traits.ts";
import { denoted } from "../play/denote.ts";
import { eventMatches } from "../play/match.ts";
import type { Scene, Trace } from "../play/trace.ts";
import { entriesIn } from "../play/trace.ts";
import type { Draft, Expectation, Placement } from "../stage/draft.ts";
import { assuming, placementOf } from "../stage/draft.ts";
import { placed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { isKnownAs } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";
import { ACTIVATE } from "../verbs/casting.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { isNumberAsked } from "./facts.ts";
import type { Conclusion } from "./finding.ts";

type Bound = Clause<Referent>;

/** What is asked about is not seen at all. */
function isEmpty({ finding: { clause, verdict, value, scenes }, outcomes }: Conclusion): boolean {
  if (!clause || outcomes.length > 0 || scenes.length > 0) return false;
  return isState(clause.verb) ? verdict === Boolean(clause.negated) || value === 0 : true;
}

function attempt(answer: () => Conclusion): Conclusion | undefined {
  try {
    return answer();
  } catch (error) {
    if (error instanceof NotUnderstood) return undefined;
    throw error;
  }
}

/** The story tells of something that happens to it, or is done with it. */
function takesPart({ expected, steps }: Draft, { entity, label }: Placement): boolean {
  const isTold = ({ clause }: Expectation): boolean =>
    !isState(clause.verb) && entitiesIn(clause).some(({ key }) => key === entity.key);
  return expected.some(isTold) || JSON.stringify(steps).includes(`"${label}"`);
}

/**
 * "Ada casts Walking Ballista while controlling Hardened Scales. How many counters does it get?" A pronoun was taken for
 * the card that was named last. If that only stands by, and the answer is empty, it means the one of which it is not.
 */
export function ofTheCardMeant(draft: Draft, clause: Bound, answer: (clause: Bound) => Conclusion): Conclusion {
  const conclusion = answer(clause);
  const role = ROLES.find((each) => clause[each]?.kind === "things" && clause[each].isPronoun);
  const [taken, second] = entitiesOf(role && clause[role]);
  if (!role || !taken || second || !isEmpty(conclusion)) return conclusion;
  const isOfTrigger = clause.verb === TRIGGER && role === "object";
  const couldBeMeant = isOfTrigger
    ? triggersOf(taken.card).length > 0
    : isKnownAs(taken, { kind: "type", type: "Creature" });
  // What has no triggered ability is not what is asked to trigger, whatever its part in the story.
  const isAnother = isOfTrigger && !couldBeMeant;
  const rivals = draft.placed
    .filter((each) => (isAnother ? triggersOf(each.entity.card).length > 0 : takesPart(draft, each)))
    .map(({ entity }) => entity);
  if (rivals.some(({ key }) => key === taken.key)) return conclusion;
  const named = entitiesIn(clause).map(({ key }) => key);
  const [rival, another] = rivals
    .filter(({ key, count }) => count === 1 && key >= 0 && !named.includes(key))
    .flatMap((entity) => attempt(() => answer({ ...clause, [role]: things(entity) })) ?? [])
    .filter((each) => !isEmpty(each));
  if (!rival) return conclusion;
  if (another || couldBeMeant || (draft.players.includes(ME) && !isAnother))
    throw new NotUnderstood("It is not clear which card “it” is.");
  return rival;
}

/** "Ada controls Endless Atlas and three Forests. Can they activate it?" is not asked of a source of mana. */
export function withActivatable({ placed: all }: Draft, clause: Bound): Bound {
  const { verb, object } = clause;
  const [taken] = verb === ACTIVATE && object?.kind === "things" && object.isPronoun ? object.entities : [];
  const usesStack = (entity: Entity): boolean =>
    abilitiesIn(entity.card).some((each) => each.kind === "activated" && !isManaAbility(each));
  const [other, second] = all.filter(({ entity, zone }) => zone === "battlefield" && usesStack(entity));
  return taken?.card && !usesStack(taken) && other && !second ? { ...clause, object: things(other.entity) } : clause;
}

/** 603.3d: a triggered ability is removed for want of a target, and not because the ones there are can't be targeted. */
export function lacksTarget(trace: Trace): boolean {
  return entriesIn(trace, trace.draft.episode).some(
    ({ tone, rules }) => tone === "did-not" && rules.includes("603.3d") && !rules.includes("101.2"),
  );
}

/** The drafts with the unnamed things that the question takes for granted, where the story has put none. */
function withWhatIsAskedAbout(stage: Stage, trace: Trace, clause: Bound): Draft[] {
  const { draft, names, scenes } = trace;
  const [entity, second] = entitiesOf(clause.object);
  const role = clause.verb.roles.object ?? {};
  const zones: readonly Zone[] = clause.from
    ? [clause.from]
    : [...(role.zones ?? []), ...(role.mayArrive || role.wants === "newcomer" ? (["graveyard"] as const) : [])];
  if (!entity || second || entity.card || entity.count === 0 || entity.relatives.length > 0) return [];
  if (isState(clause.verb) || "stacks" in clause.verb || placementOf(draft, entity)) return [];
  if (contains(entity.qualities, ({ kind }) => kind === "token" || kind === "spell")) return [];
  const actor = role.holder ? undefined : actorOf(clause);
  const isThere = ({ game }: Scene): boolean =>
    denoted({ game, names, draft }, things(entity)).some(
      (id) =>
        isObject(id) &&
        zones.includes(objectOf(game, id).zone) &&
        (actor ?? nameOf(game, holderOf(game, id))) === nameOf(game, holderOf(game, id)),
    );
  if (lacksTarget(trace) ? isNumberAsked(clause) : scenes.some(isThere)) return [];
  const holder = entity.whose ?? actor;
  return zones
    .filter((zone) => zone === "battlefield" || zone === "graveyard" || zone === "hand")
    .flatMap((zone) =>
      (holder === undefined ? draft.players : [holder]).flatMap((player) => {
        const supplied = placed(stage, draft, entity, { zone, player });
        const { name = "", count = 1 } = supplied.placed.at(-1) ?? {};
        const words = `${player} has ${count > 1 ? `${count} × ` : ""}${name} ${whereIn(zone)}.`;
        return [...stage.check(assuming(supplied, words))];
      }),
    );
}

/** "Ada casts Living End. Do the creatures come back?" is asked of creatures, though none is named. */
export function ofTheThingsPresumed(
  stage: Stage,
  draft: Draft,
  clause: Bound,
  answer: (draft: Draft) => Conclusion,
): Conclusion {
  const trace = stage.trace(draft);
  const isSeenIn = (each: Trace | undefined): boolean =>
    each !== undefined && eventMatches(each, clause, { from: 0 }).length > 0;
  const supplied = trace && !isSeenIn(trace) ? withWhatIsAskedAbout(stage, trace, clause) : [];
  return answer(supplied.find((each) => isSeenIn(stage.trace(each))) ?? draft);
}
