/** Which events a question is about: those of the story's last part, or those that it leads to later. */

import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { type Clause, entitiesOf, type Referent, ROLES, type Time, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { isOwnArrival } from "../pairs/traits.ts";
import { eventMatches, type Match } from "../play/match.ts";
import type { Scene, Trace } from "../play/trace.ts";
import { isRestart } from "../play/trace.ts";
import type { Stage } from "../stage/stage.ts";
import { withTriggerTargets } from "../stage/untold-targets.ts";
import { isState } from "../verb.ts";
import { IS_NEXT, RESOLVE } from "../verbs/core.ts";
import { LOSE_GAME } from "../verbs/life.ts";
import { PAY } from "../verbs/paying.ts";
import { PHASE_IN, PHASE_OUT } from "../verbs/status.ts";
import { comparedFinding } from "./compared.ts";
import { eitherWay } from "./either-way.ts";
import { lacksTarget } from "./empty-answers.ts";
import { askedRole, findingFrom, isNumberAsked, isYesOrNo, matchesOf } from "./facts.ts";
import type { Finding } from "./finding.ts";
import { atTheMomentMeant, isOfCharacteristics } from "./moment.ts";
import {
  requireAbilities,
  requireCandidates,
  requireClearPlayer,
  requireCombat,
  requireCopiesMade,
  requireNoCopies,
  requireOccasionFor,
  requireOwnText,
  requireSeen,
  requireTargets,
} from "./presumptions.ts";
import { sparedFinding } from "./spared.ts";
import { stretchWith } from "./stretches.ts";
import { timingFinding } from "./timing.ts";

type Bound = Clause<Referent>;
type Times = readonly Time<Referent>[];

interface Seen {
  readonly trace: Trace;
  readonly matches: readonly Match[];
  /** It happens, or happens as well, in a part of the game that may or may not be meant. */
  readonly elsewhen?: { readonly when: "earlier" | "later"; readonly matches: readonly Match[] };
}

const turnOf = (scene: Scene | undefined): number | undefined => scene?.game.state.turn.number;

/** It comes of a delayed ability that the story made (603.7), or of any ability that triggers later this turn. */
function isConsequence(near: Trace, { scene, ability: own }: Match): boolean {
  const ability = own ?? (scene?.cause === undefined ? undefined : objectOf(scene.game, scene.cause).stack?.ability);
  if (!scene) return false;
  const isThisTurn = turnOf(scene) === near.final.state.turn.number;
  const { step } = scene.game.state.turn;
  if (isThisTurn && (ability?.kind === "triggered" || step === "cleanup")) return true;
  if (!own && scene.cause === undefined) return false;
  for (let each: Scene | undefined = scene; each?.game.state.turn.step === step; each = each.earlier) {
    const triggered = each.notice.kind === "triggered" ? each.notice.triggered.ability : undefined;
    if (near.final.state.delayed.some((delayed) => delayed.ability === triggered)) return true;
  }
  return false;
}

function farOf(stage: Stage, { draft, departures }: Trace): Trace {
  const far = stage.trace({ ...draft, departures }, "far");
  if (!far?.isWhole) throw new NotUnderstood("The game could not be followed far enough.");
  return far;
}

/** What is asked "before" something, or "after" one of several things on the stack, is asked with the rest still there. */
export function stoppedAt(trace: Trace, times: Times = []): Trace {
  const { paused } = trace;
  const isMidway = (time: Time<Referent>): boolean =>
    time.kind === "response" || (time.kind === "after" && time.clause.verb === RESOLVE);
  const isStopped =
    times.some((time) => time.kind === "before" || (time.kind === "step" && time.isLastChance)) ||
    (times.some(isMidway) && objectsIn(paused, "stack").length > 0);
  // The events of an end step include those of the cleanup step, but its states do not.
  if (!isStopped && times.some((time) => time.kind === "step" && time.step === "end"))
    return { ...trace, final: trace.resolved };
  return isStopped ? { ...trace, resolved: paused, final: paused } : trace;
}

/** Leaves out what does not come "before" the event that is named. */
function inTime({ trace, matches, elsewhen }: Seen, times: Times): Seen {
  const limits = times.flatMap((time) => {
    if (time.kind !== "before") return [];
    const { clause } = time;
    const event = clause.verb === RESOLVE ? { ...clause, verb: IS_NEXT, doer: undefined } : clause;
    const scenes = eventMatches(trace, event, { from: trace.draft.steps.length }).flatMap(({ scene }) => scene ?? []);
    if (!scenes[0]) throw new NotUnderstood("The moment that is asked about does not come.");
    return trace.scenes.indexOf(scenes[0]);
  });
  const isEarly = ({ scene }: Match): boolean => limits.every((limit) => scene && trace.scenes.indexOf(scene) < limit);
  return { trace, matches: matches.filter(isEarly), elsewhen };
}

function inThisTurn(stage: Stage, near: Trace, clause: Bound): Seen {
  const trace = farOf(stage, near);
  const { number } = near.paused.state.turn;
  const all = eventMatches(trace, clause, { from: 0 });
  // 727.4: a restarted game counts its turns anew, and its first begins once the effect has finished resolving.
  const restart = trace.scenes.find(isRestart);
  const begins = restart ? trace.scenes.findLastIndex(({ cause }) => cause === restart.cause) : -1;
  const matches = all.filter(({ scene }) => scene && turnOf(scene) === number && trace.scenes.indexOf(scene) > begins);
  // A story starts in a main phase, so what each upkeep or draw step brings was not played in its first turn.
  const isEarly = ({ scene }: Match): boolean =>
    ["untap", "upkeep", "draw"].includes(scene?.game.state.turn.step ?? "");
  if (
    number === 1 &&
    !restart &&
    !near.draft.game.openingHands &&
    clause.times?.some(({ kind }) => kind === "turn") &&
    all.some(isEarly)
  )
    throw new NotUnderstood("It is not clear whether the start of that turn is meant too.");
  return { trace, matches };
}

function eventsMeant(stage: Stage, trace: Trace, clause: Bound): Seen {
  const { verb, times = [] } = clause;
  const has = (kind: Time["kind"]): boolean => times.some((time) => time.kind === kind);
  if (times.some((time) => time.kind === "step" && time.isLastChance))
    throw new NotUnderstood("It is not clear which part of the turn is asked about.");
  if (!isState(verb) && verb.looksAhead) {
    const far = farOf(stage, trace);
    return { trace: far, matches: eventMatches(far, clause, { from: trace.draft.episode.from }) };
  }
  if ((has("this turn") || has("turn")) && !has("step")) return inThisTurn(stage, trace, clause);
  const isWhole = has("in total") || has("earlier") || has("before") || clause.nth !== undefined;
  const span = isWhole ? { from: 0 } : trace.draft.episode;
  const matches = eventMatches(trace, clause, span);
  const all = eventMatches(trace, clause, { from: 0 });
  // "If they copy it, does it enter tapped?" supposes something of what has been told already.
  const supposed = times.flatMap((time) => (time.kind === "as" ? eventMatches(trace, time.clause, { from: 0 }) : []));
  const together = all.filter(
    ({ scene }) =>
      scene && supposed.some((each) => each.scene && stretchWith(trace, each.scene) === stretchWith(trace, scene)),
  );
  if (matches.length === 0 && together.length > 0) return { trace, matches: together };
  // "Is it attacking then?" is no question of whether it is declared then.
  const isDeclared = ({ scene }: Match): boolean => turnOf(scene) === trace.paused.state.turn.number;
  if (matches.length === 0 && has("step") && /^(attack|block)$/.test(verb.name) && all.some(isDeclared))
    throw new NotUnderstood("It is not clear whether it is asked if it is still in combat then.");
  // What the story itself has told of is not what it asks about.
  const told = trace.draft.expected
    .filter((each) => each.clause.verb === verb && !each.isOnlyAim && !each.clause.negated)
    .flatMap((each) => eventMatches(trace, each.clause, each.span).filter(({ scene }) => scene?.cause === undefined));
  const isOnlyTold =
    matches.length === 0 && verb.name === "draw" && all.every(({ scene }) => told.some((each) => each.scene === scene));
  const isUnclear = all.length > matches.length && times.length === 0 && !clause.isAgain && !isOnlyTold;
  if (isUnclear && typeof clause.repeats === "string") return { trace, matches: all };
  // "Which are copied?" and "Who searches?" may take in the earlier ones too, unless the story has told of those itself.
  const isOfAll =
    (askedRole(clause) === "object" || askedRole(clause) === "doer") &&
    !trace.draft.expected.some((each) => each.clause.verb.name === verb.name) &&
    !("stacks" in verb) &&
    !clause.timing;
  if (isUnclear && (matches.length === 0 || isNumberAsked(clause) || isOfAll)) {
    const later = matches.length === 0 ? laterThan(stage, trace, clause) : undefined;
    if (later) return later;
    return { trace, matches, elsewhen: { when: "earlier", matches: all } };
  }
  const isOpen = matches.length > 0 && isNumberAsked(clause) && trace.final.state.delayed.length > 0;
  if (isOpen && times.every(({ kind }) => kind === "in total")) {
    const far = farOf(stage, trace);
    const isLater = ({ scene }: Match): boolean => !scene || far.scenes.indexOf(scene) >= trace.scenes.length - 1;
    const whole = eventMatches(far, clause, span).filter((match) => !isLater(match) || isConsequence(trace, match));
    if (whole.length > matches.length && has("in total")) return { trace: far, matches: whole };
    if (whole.length > matches.length)
      throw new NotUnderstood("More of that happens later, and it is not clear whether that counts.");
  }
  if (matches.length > 0 || span.during || has("earlier")) return { trace, matches };
  return laterThan(stage, trace, clause) ?? { trace, matches };
}

function laterThan(stage: Stage, near: Trace, clause: Bound): Seen | undefined {
  const { draft, departures } = near;
  const trace = stage.trace({ ...draft, departures }, "far");
  if (!trace?.isWhole) return undefined;
  const all = eventMatches(trace, clause, draft.episode);
  // Where nothing is done in the story, only the passing of time can be meant.
  const isIdle =
    draft.steps.length === 0 &&
    isYesOrNo(clause) &&
    all.some(({ scene }) => scene?.cause !== undefined || scene?.notice.kind === "triggered");
  // The story has come to the start of a turn, so it is that turn which is meant.
  const { number, step } = near.final.state.turn;
  const isWaiting = step === "upkeep" && draft.steps.slice(Math.max(0, draft.episode.from)).every(({ by }) => !by);
  const thisTurn = all.filter(({ scene }) => turnOf(scene) === number);
  if (isWaiting && thisTurn.length > 0) return { trace, matches: thisTurn };
  const matches =
    clause.timing === "when" || (isIdle && !clause.times?.length)
      ? all
      : all.filter((match) => isConsequence(near, match));
  if (matches.length > 0) return { trace, matches };
  // "No" would be wrong of an upkeep trigger, if the next upkeep is what is meant. Nobody means the turn's draw.
  const isRoutine = ({ scene, ability }: Match): boolean =>
    scene?.game.state.turn.step === "draw" && scene.cause === undefined && !ability;
  if (!clause.times?.length && !all.every(isRoutine))
    return { trace, matches: [], elsewhen: { when: "later", matches: all.filter((match) => !isRoutine(match)) } };
  return undefined;
}

/** Where nothing is done, only state-based actions happen (704.3), and that nothing else does is no answer. */
function requireOccasion(stage: Stage, { draft }: Trace, { verb, doer, means }: Bound): void {
  const isStateBased = /^(die|lose|win|destroy|leave|move|unattach|remove counters|cease to exist|be a draw)$/.test(
    verb.name,
  );
  const isCaused = means !== undefined || (doer !== undefined && doer.kind !== "players");
  const needsNone = !isState(verb) && (verb.looksAhead ?? verb.result);
  if (draft.steps.length + draft.history.length > 0 || needsNone || (isStateBased && !isCaused)) return;
  if (!stage.trace(draft, "far")?.scenes.some(({ notice }) => notice.kind === "triggered"))
    throw new NotUnderstood("The question does not say what happens that could bring this about.");
}

/** That a player does not lose may rest on a payment that a delayed ability (603.7) is still to ask for, as a Pact's does. */
function requireNothingOwed(stage: Stage, near: Trace, { verb, times }: Bound): void {
  if (verb !== LOSE_GAME || near.final.state.delayed.length === 0 || times?.length) return;
  const payments = eventMatches(farOf(stage, near), { verb: PAY }, near.draft.episode);
  if (payments.some((match) => isConsequence(near, match)))
    throw new NotUnderstood("That rests on a payment that is due after the story ends.");
}

/** It is the enters trigger of a permanent that was there from the start, and so has triggered before the story. */
function enteredBefore({ ability, object, position: { game, names, draft } }: Match): boolean {
  const label = object === undefined ? undefined : names.labelOf(game, object);
  return (
    ability?.kind === "triggered" &&
    isOwnArrival(ability.event) &&
    draft.placed.some((each) => each.label === label && each.zone === "battlefield")
  );
}

function singleFinding(stage: Stage, near: Trace, clause: Bound): Finding {
  const { verb } = clause;
  if (isState(verb)) {
    if (clause.timing || clause.isAgain || clause.times?.some(({ kind }) => kind === "earlier"))
      throw new NotUnderstood("A question about when something is so is not understood.");
    if (clause.object?.kind === "ability" && clause.word === "stack")
      throw new NotUnderstood("It is not clear at which moment the stack is asked about.");
    const read = (then: Trace): Finding => findingFrom(near, clause, matchesOf(then, clause, near.draft.episode));
    const stopped = stoppedAt(near, clause.times);
    return isOfCharacteristics(clause) ? atTheMomentMeant(stopped, clause.object, clause.times, read) : read(stopped);
  }
  const { trace, matches, elsewhen } = inTime(eventsMeant(stage, near, clause), clause.times ?? []);
  if (elsewhen) return eitherWay(near, clause, matches, { ...elsewhen, trace });
  if (matches.length === 0) {
    requireOccasion(stage, near, clause);
    requireAbilities(trace, clause);
    requireOwnText(trace, clause);
    requireCandidates(trace, clause);
    requireCopiesMade(trace, clause);
    requireCombat(near);
    requireOccasionFor(trace, clause);
    requireSeen(trace, clause);
    requireNothingOwed(stage, near, clause);
    requireClearPlayer(trace, clause);
    // It makes no difference if a trigger lacks a target, where this does not happen with one either.
    const aimed = verb.name !== "trigger" && lacksTarget(near) ? withTriggerTargets(stage, near.draft) : undefined;
    const isAsBefore =
      aimed &&
      !lacksTarget(aimed) &&
      stage.variations(aimed.draft).traces.every((each) => eventsMeant(stage, each, clause).matches.length === 0);
    if (verb.name !== "trigger" && !isAsBefore) requireTargets(near);
  }
  if (matches.length > 0 && isNumberAsked(clause)) requireNoCopies(trace, clause);
  if (matches.length === 0 && verb.isPresumed) throw new NotUnderstood("That does not happen at all.");
  if (matches.length === 0 && verb.result) {
    if (clause.means || clause.doer?.kind === "things" || clause.doer?.kind === "ability" || clause.repeats)
      throw new NotUnderstood("It could not be told what that is the result of.");
    return singleFinding(stage, near, { ...clause, verb: verb.result });
  }
  if (
    matches.length === 0 &&
    clause.qualities &&
    eventMatches(trace, { ...clause, qualities: undefined, means: undefined }, { from: 0 }).length === 0
  )
    throw new NotUnderstood("It is asked how something happens that does not happen at all.");
  const isCost = ({ scene }: Match): boolean =>
    scene !== undefined &&
    scene.cause === undefined &&
    (stretchWith(trace, scene)?.scenes.some(({ notice }) => notice.kind === "paying") ?? false);
  const isVague =
    ROLES.every((role) => !clause[role]) && clause.word === undefined && clause.verb.says.startsWith("{object}");
  if (isVague && isYesOrNo(clause) && matches.length > 0 && matches.every(isCost)) {
    // "Are the counters removed?" is asked of those that the story tells of.
    const told = near.draft.expected.filter((each) => /^(put|have) counters$/.test(each.clause.verb.name));
    const [bearer, second] = new Map(
      told.flatMap((each) => entitiesOf(each.clause.object)).map((each) => [each.key, each]),
    ).values();
    const theirs = bearer && { ...clause, object: things(bearer) };
    if (verb.name !== "remove counters" || !theirs || second || eventMatches(trace, theirs, { from: 0 }).some(isCost))
      throw new NotUnderstood("That happens only to pay a cost, and it is not clear whether that is meant.");
    return singleFinding(stage, near, theirs);
  }
  if (clause.negated && askedRole(clause) === "object") return sparedFinding(trace, clause, matches);
  if (clause.timing) return timingFinding(trace, clause, matches);
  if (!clause.isAgain) return findingFrom(trace, clause, matches);
  const [once] = eventMatches(trace, clause, { from: 0 });
  if (!once) throw new NotUnderstood("Something is said to happen “again” that has not happened before.");
  if (enteredBefore(once)) return findingFrom(trace, clause, matches);
  // "I flash it back. Does it trigger again?" leaves the first time untold.
  if (matches.length === 1 && trace.draft.steps.filter(({ by }) => by).length <= 1 && once.scene === matches[0]?.scene)
    throw new NotUnderstood("It happens once, and it is not clear which time “again” speaks of.");
  return findingFrom(
    trace,
    clause,
    matches.filter(({ scene }) => scene !== once.scene),
  );
}

/** 702.26d: what has phased out changes no zone, so it "comes back" only by phasing in. */
function isOfPhasing(trace: Trace, { verb, object }: Bound): boolean {
  const isSeen = (each: Bound["verb"]): boolean => eventMatches(trace, { verb: each, object }, { from: 0 }).length > 0;
  return verb.name === "return" && object !== undefined && isSeen(PHASE_OUT) && !isSeen(verb);
}

/** "Does it trigger and return the card?" is so only if each part is. */
export function factFinding(stage: Stage, trace: Trace, clause: Bound): Finding {
  const { details = [], purposes = [], sequels = [], times } = clause;
  const parts = [...details, ...purposes, ...sequels];
  if (isOfPhasing(trace, clause)) {
    if (
      parts.length > 0 ||
      (clause.word ?? clause.from ?? clause.doer ?? clause.means ?? clause.other ?? clause.wordIsAsked)
    )
      throw new NotUnderstood("It has phased out, and it is not clear whether its phasing in is asked about.");
    return singleFinding(stage, trace, { ...clause, verb: PHASE_IN });
  }
  if (parts.length === 0) return singleFinding(stage, trace, clause);
  const [rival] = sequels;
  if (clause.timing === "order" && rival && parts.length === 1) {
    const [own, other] = [{ ...clause, timing: undefined, sequels: undefined }, rival].map((each) =>
      singleFinding(stage, trace, each),
    );
    if (own?.verdict && other?.verdict) return comparedFinding(own, other);
  }
  if (clause.timing) throw new NotUnderstood("The order of those could not be told.");
  if (![clause, ...parts].every(isYesOrNo) || clause.negated)
    throw new NotUnderstood("The question asks for several things in one clause.");
  const main = singleFinding(stage, trace, { ...clause, details: undefined, purposes: undefined, sequels: undefined });
  const all = [main, ...parts.map((part) => factFinding(stage, trace, { ...part, times: part.times ?? times }))];
  const failed = all.find(({ verdict }) => !verdict);
  const text = all.flatMap((each) => each.text ?? []).join(" ") || undefined;
  // One part may have needed a longer playing than the others.
  const [longest = trace] = all.map((each) => each.trace).sort((a, b) => b.scenes.length - a.scenes.length);
  return failed
    ? { ...failed, key: all.map(({ key }) => key).join() }
    : {
        ...main,
        trace: longest,
        text,
        scenes: all.flatMap(({ scenes }) => scenes),
        focus: all.flatMap(({ focus }) => focus),
      };
}
