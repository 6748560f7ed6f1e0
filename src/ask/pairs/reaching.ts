/** Answers "can X hit Y?" and "does X kill tokens?" by using X on Y, wherever X looks for its objects. */

import type { Ability } from "../../ir/ability.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Zone } from "../../ir/terms.ts";
import { COLORS, ZONES } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import { supposed } from "../answer/can.ts";
import { everDenoted, findingFrom } from "../answer/facts.ts";
import { type Conclusion, type Finding, settledBy, shortAnswer } from "../answer/finding.ts";
import { despite, supposedTrace } from "../answer/playings.ts";
import { instructs } from "../answer/producers.ts";
import { suppositions } from "../answer/unknowns.ts";
import { type Clause, type Entity, entitiesOf, type Referent, things } from "../meaning.ts";
import { Ambiguous, NotUnderstood } from "../not-understood.ts";
import { eventMatches } from "../play/match.ts";
import { type Draft, holdersFrom, opponentIn, placementOf, unnamed } from "../stage/draft.ts";
import { partsOf } from "../stage/plain-cards.ts";
import type { Stage } from "../stage/stage.ts";
import { ME } from "../story/players.ts";
import type { EventVerb } from "../verb.ts";
import { TARGET } from "../verbs/core.ts";
import { COUNTER } from "../verbs/countering.ts";
import { DIE } from "../verbs/dying.ts";
import { IS_IN } from "../verbs/states.ts";
import { cardFor, type Held } from "./deeds.ts";
import { onlyEntity, sidesOf } from "./holders.ts";
import { failuresIn, forSome, whyItFails, whyItWorks } from "./reach-reasons.ts";
import { isInFull, resultsOf, sortOf } from "./results.ts";
import { abilitiesIn, hasKind, hasOpenCondition, isHarmful, mayBecomeCreature } from "./traits.ts";
import type { Use } from "./uses.ts";
import { samples, usesOf } from "./uses.ts";
import type { Tried } from "./using-on.ts";
import { doneTo, isRuledOut, tryOn } from "./using-on.ts";

type Bound = Clause<Referent>;
const UNTOLD = "It could not be told whether that can be done.";
/** How the question is meant where the card can be aimed at it, and does nothing to it. */
export type Sense = "aimed" | "done";

/** One use of the card, tried on each sample of what is asked about. */
interface Trial {
  readonly use: Use;
  readonly agent: Held;
  readonly patient: Held;
  readonly tried: readonly Tried[];
  /** The same use on something else, where the card looks for its objects. */
  control(entity: Entity, holders?: readonly string[]): Tried | undefined;
}

/** What is asked: the card is used on something, to bring `outcome` about or else to do anything to it. */
interface Reach {
  readonly stage: Stage;
  readonly draft: Draft;
  readonly clause: Bound;
  readonly sense: Sense;
  readonly outcome: EventVerb | undefined;
}

/** What is untapped was tapped. */
const readyFor = (outcome: EventVerb | undefined): Filter[] => (outcome?.name === "untap" ? [{ kind: "tapped" }] : []);

function zoneTold({ draft, clause }: Reach): Zone | undefined {
  const [target] = entitiesOf(clause.object);
  const lying = target?.relatives.find(({ verb, negated }) => verb === IS_IN && !negated);
  return clause.from ?? ZONES.find((zone) => zone === lying?.word) ?? (target && placementOf(draft, target)?.zone);
}

/** The uses that look where the thing is. If none does and all have targets, each is tried on it all the same. */
function usesMeant(reach: Reach): Use[] {
  const { clause, outcome } = reach;
  const zones: readonly Zone[] | undefined = outcome === COUNTER ? ["stack"] : outcome?.roles.object?.zones;
  const all = usesOf(entitiesOf(clause.doer)[0]?.card).filter(
    ({ deed }) => (clause.manner?.using ?? deed.manner?.using) === deed.manner?.using,
  );
  const inManner = (use: Use): Use =>
    clause.manner ? { ...use, deed: { ...use.deed, manner: { ...use.deed.manner, ...clause.manner } } } : use;
  const uses = all.filter(({ zone }) => outcome === TARGET || (zones?.includes(zone) ?? true)).map(inManner);
  const place = zoneTold(reach);
  const there = place === undefined ? uses : all.filter(({ zone }) => zone === place).map(inManner);
  return there.length === 0 && all.every(({ isTargeted, zone }) => isTargeted && zone !== place) && place !== undefined
    ? all
    : there;
}

function trialOf(reach: Reach, use: Use): Trial {
  const { stage, draft, clause, outcome } = reach;
  const isOfOwn = partsOf([use.filter]).some((part) => part.kind === "controlledBy" && part.player.kind === "you");
  const isHostile = isHarmful(use.deed.body) && use.zone !== "library" && !isOfOwn;
  const { agent, patient } = sidesOf(draft, clause, isHostile);
  const likely =
    !isHostile && patient.entity.whose === undefined ? holdersFrom(draft, patient.holder) : [patient.holder];
  const tryAs = (entity: Entity, where: Use, holders: readonly string[]): Tried | undefined => {
    const all = holders.flatMap((holder) => tryOn(stage, draft, agent, { entity, holder }, where, outcome) ?? []);
    return all.find(({ finding }) => finding) ?? all[0];
  };
  const where = { ...use, zone: zoneTold(reach) ?? use.zone };
  const kind = { ...patient.entity, qualities: [...patient.entity.qualities, ...readyFor(outcome)] };
  return {
    use,
    agent,
    patient,
    tried: samples(kind, where).flatMap((each) => tryAs(each, where, likely) ?? []),
    control: (entity, holders = likely) => tryAs(entity, use, holders),
  };
}

function hitAnswer(
  { stage, draft, sense, outcome }: Reach,
  { use, agent, tried, control }: Trial,
  hit: Tried,
  finding: Finding,
): Conclusion {
  const reasons = whyItWorks(stage, hit, agent.entity, use);
  const sorts = ({ trace }: Tried): string[] => [...resultsOf(trace, agent.entity, use.deed).keys()].map(sortOf);
  const isWhole = outcome || sense === "aimed" || isInFull(use.deed, resultsOf(hit.trace, agent.entity, use.deed));
  const [plain] = isWhole ? [] : samples(unnamed(draft), use);
  const usual = plain && control(plain);
  if (usual && sorts(usual).some((sort) => !sorts(hit).includes(sort))) {
    const text = "Only in part.";
    return settledBy({
      ...finding,
      key: text,
      verdict: undefined,
      text,
      reasons: [...failuresIn(hit.trace), ...reasons],
    });
  }
  const miss = tried.find((each) => !each.finding);
  return miss
    ? forSome(finding, hit, miss)
    : despiteUnknowns(stage, hit, agent.entity, outcome, { ...finding, reasons });
}

/** The control for a "no": the same use does work on a plain thing of the sort that the card asks for. */
function works({ draft, outcome }: Reach, { use, control }: Trial, holders?: readonly string[]): boolean {
  const [plain] = samples({ ...unnamed(draft), qualities: readyFor(outcome) }, use);
  const color = COLORS.find((one) => contains(use.deed.body.effect, (node) => node.color === one)) ?? "G";
  const colored = plain && { ...plain, qualities: [...plain.qualities, { kind: "color", color } as const] };
  return [plain, colored].some((each) => each !== undefined && control(each, holders)?.finding !== undefined);
}

/** Whether it is the thing asked about that the use fails on, and not the game in which we tried it. */
function isFairMiss(reach: Reach, trial: Trial): boolean {
  const { use, agent, patient } = trial;
  const isOfGuessedSide =
    !patient.entity.whose && patient.holder !== agent.holder && hasKind(use.filter, "controlledBy");
  const isOwn = patient.entity.whose === agent.holder;
  return (
    (isRuledOut(trial) && !isOfGuessedSide) ||
    works(reach, trial) ||
    (isOwn && works(reach, trial, [opponentIn(reach.draft, agent.holder)]))
  );
}

/** Each sample is refused as a target for what it is or has. */
const isRefusedOutright = ({ tried, use }: Trial): boolean =>
  tried.every(({ refusal }) =>
    refusal?.some(({ text }) => /because .* (is|has) (?!not (attacking|blocking|tapped|being))/.test(text)),
  ) && !hasKind(use.filter, "targets", "targeting", "dealtDamage", "blocking", "attacking");

/** The trial that comes nearest to working. */
function nearest(trials: readonly Trial[]): Trial | undefined {
  const isOfLand = ({ use, patient }: Trial): boolean =>
    use.zone !== "stack" && contains(patient.entity.qualities, ({ type }) => type === "Land");
  return trials.find(({ tried }) => tried.some(({ refusal }) => !refusal)) ?? trials.find(isOfLand) ?? trials[0];
}

function missAnswer(reach: Reach, trials: readonly Trial[]): Conclusion {
  const { stage, sense, outcome, clause } = reach;
  const all = trials.filter(({ tried }) => tried.length > 0);
  // What a removal spell lets a player search for is beside the point.
  const relevant = all.filter(({ use }) => use.zone !== "library" || !all.some((each) => each.use.isTargeted));
  const trial = nearest(relevant);
  const miss = trial?.tried[0];
  if (!trial || !miss) throw new NotUnderstood(UNTOLD);
  const { use, agent } = trial;
  const { trace } = miss;
  const object = things(miss.entity);
  const targetings = eventMatches(trace, { verb: TARGET, object }, { from: 0 });
  const isConditional = hasOpenCondition(use.deed.body);
  // What it does, such as "can't be blocked", leaves no trace on any target.
  const isUnseen = (): boolean =>
    !outcome && hasKind(use.deed.body, "continuous") && !isConditional && !works(reach, trial);
  const isAimed = !miss.refusal && use.isTargeted && (sense === "aimed" || isUnseen());
  const hasFailed = failuresIn(trace).length > 0;
  if (isAimed && !hasFailed) return settledBy(findingFrom(trace, { verb: TARGET, object }, targetings));
  if (
    !(hasFailed && outcome) &&
    !relevant.every(isRefusedOutright) &&
    !relevant.every((each) => isFairMiss(reach, each))
  )
    throw new NotUnderstood(UNTOLD);

  const survives = outcome && !miss.refusal ? doneTo(trace, agent.entity, miss.entity, undefined) : undefined;
  const { reasons, words, isOfItsOwn } = whyItFails(stage, miss, agent.entity, use, survives);
  const base = { trace, focus: everDenoted(trace, object), scenes: [], reasons };
  const stated = (text: string, why = reasons): Conclusion => settledBy({ ...base, key: text, text, reasons: why });
  const wantsCreature = contains(use.filter, ({ kind, type }) => kind === "type" && type === "Creature");
  if (mayBecomeCreature(miss.entity.card) && wantsCreature && clause.word === undefined && !isOfItsOwn)
    return stated(`Not as long as ${cardFor(stage, miss.entity).name} has not become a creature.`);
  // What a spell passes over for its kind, it passes over whatever the condition.
  const isPassedOver = (): boolean =>
    !use.isTargeted &&
    !survives &&
    relevant.length === trials.length &&
    !hasKind(use.filter, "measures") &&
    relevant.every((each) => works(reach, each));
  if (isConditional && !miss.refusal && clause.word === undefined && !isPassedOver()) {
    // The spell went at something else, so it is not the condition that was in the way.
    if (hasKind(use.deed.body, "target") && targetings.length === 0) throw new NotUnderstood(UNTOLD);
    return stated("Not unless a condition in its text is met, of which the question says nothing.", [
      words,
      ...failuresIn(trace),
    ]);
  }
  if (isAimed) return stated("It can be targeted, but that does not work on it.");
  const denial = survives
    ? findingFrom(trace, { verb: outcome ?? DIE, object }, [])
    : { ...base, key: "false", verdict: false };
  return despiteUnknowns(stage, miss, agent.entity, outcome, { ...denial, reasons });
}

function answerTo(reach: Reach): Conclusion {
  const trials = usesMeant(reach).map((use) => trialOf(reach, use));
  for (const trial of trials) {
    const hit = trial.tried.find(({ finding }) => finding);
    if (hit?.finding) return hitAnswer(reach, trial, hit, hit.finding);
  }
  return missAnswer(reach, trials);
}

/** "Does it bounce my creatures?" does not say whose card it is, which matters to one that minds whose things it acts on. */
function forEitherUser(reach: Reach, user: Entity): Conclusion {
  const { stage, draft, clause } = reach;
  const as = (whose: string): Conclusion =>
    answerTo({ ...reach, clause: { ...clause, doer: things({ ...user, whose }) } });
  const [own, other] = [as(ME), as(opponentIn(draft, ME))];
  if (own.finding.verdict === other.finding.verdict) return other;
  const outcomes = [
    { answer: shortAnswer(own.finding), when: [`${ME} uses it`] },
    { answer: shortAnswer(other.finding), when: [`${opponentIn(draft, ME)} uses it`] },
  ];
  return { finding: own.finding, outcomes, dependsOn: `whose ${cardFor(stage, user).name} it is` };
}

/** `outcome` is what is to be done to it. */
export function reachAnswer(stage: Stage, told: Draft, asked: Bound, sense: Sense, outcome?: EventVerb): Conclusion {
  const [draft, clause] = supposed(stage, told, asked);
  if (clause.times?.length || clause.negated || clause.details || clause.purposes || clause.object?.kind !== "things")
    throw new NotUnderstood("That question about two cards is not understood.");
  const reach = { stage, draft, clause, sense, outcome };
  const [user, target] = [onlyEntity(clause.doer), onlyEntity(clause.object)];
  // "Can Quirion Ranger return a tapped Forest?" is asked of its cost, which is not tried here.
  const isOfCost = (each: Ability): boolean =>
    each.kind === "activated" &&
    outcome !== undefined &&
    instructs(each.cost, outcome) &&
    !instructs(each.body, outcome);
  if (abilitiesIn(user.card).some(isOfCost))
    throw new NotUnderstood("That is part of a cost, and it could not be told what can pay it.");
  const isOfSeveral = clause.object.isAll || clause.object.entities.some(({ count = 1 }) => count > 1);
  if (isOfSeveral && usesMeant(reach).some(({ isTargeted, zone }) => isTargeted || zone !== "battlefield"))
    throw new Ambiguous("That is asked of several things, and could be tried with only one.");
  const mindsSides = usesMeant(reach).some(
    ({ filter, deed }) => hasKind(filter, "controlledBy") && isHarmful(deed.body),
  );
  const isOpen = user.whose === undefined && !placementOf(draft, user) && target.whose === ME;
  return isOpen && mindsSides ? forEitherUser(reach, user) : answerTo(reach);
}

function despiteUnknowns(
  stage: Stage,
  { trace, entity }: Tried,
  user: Entity,
  outcome: EventVerb | undefined,
  finding: Finding,
): Conclusion {
  const draft = { ...trace.draft, departures: trace.departures };
  const others = entity.card && trace.isWhole ? suppositions(stage, draft).filter(({ keepsNames }) => keepsNames) : [];
  return despite(settledBy(finding), others, (other) => {
    const played = supposedTrace(stage, other);
    return played && (doneTo(played, user, entity, outcome) ?? { ...finding, key: "false", verdict: false });
  });
}
