/** Which events a question is about: those of the story's last part, or those that it leads to later. */
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { type Clause, type Referent, ROLES, type Time } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesMeant, denotes } from "../play/denote.ts";
import { eventMatches, type Match } from "../play/match.ts";
import type { Scene, Trace } from "../play/trace.ts";
import type { Stage } from "../stage/stage.ts";
import { isState } from "../verb.ts";
import { IS_NEXT, RESOLVE } from "../verbs/core.ts";
import { everDenoted, findingFrom, isNumberAsked, isYesOrNo, matchesOf } from "./facts.ts";
import type { Finding } from "./finding.ts";
import { stretchWith } from "./stretches.ts";
import { timingFinding } from "./timing.ts";

type Bound = Clause<Referent>;
type Times = readonly Time<Referent>[];

interface Seen {
  readonly trace: Trace;
  readonly matches: readonly Match[];
}

const turnOf = (scene: Scene | undefined): number | undefined => scene?.game.state.turn.number;

/** It comes of a delayed ability that the story made (603.7), or of any ability that triggers later this turn. */
function isConsequence(near: Trace, { scene, ability: own }: Match): boolean {
  const ability = own ?? (scene?.cause === undefined ? undefined : objectOf(scene.game, scene.cause).stack?.ability);
  if (!scene) return false;
  const isThisTurn = turnOf(scene) === near.final.state.turn.number;
  if (ability?.kind !== "triggered") return isThisTurn && scene.game.state.turn.step === "cleanup";
  return isThisTurn || near.final.state.delayed.some((each) => each.ability === ability);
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
    time.kind === "before" || time.kind === "response" || (time.kind === "after" && time.clause.verb === RESOLVE);
  const isStopped = times.some(isMidway) && objectsIn(paused, "stack").length > 0;
  return isStopped ? { ...trace, resolved: paused, final: paused } : trace;
}

/** Leaves out what does not come "before" the event that is named. */
function inTime({ trace, matches }: Seen, times: Times): Seen {
  const limits = times.flatMap((time) => {
    if (time.kind !== "before") return [];
    const { clause } = time;
    const event = clause.verb === RESOLVE ? { ...clause, verb: IS_NEXT, doer: undefined } : clause;
    const scenes = eventMatches(trace, event, { from: trace.draft.steps.length }).flatMap(({ scene }) => scene ?? []);
    if (!scenes[0]) throw new NotUnderstood("The moment that is asked about does not come.");
    return trace.scenes.indexOf(scenes[0]);
  });
  const isEarly = ({ scene }: Match): boolean => limits.every((limit) => scene && trace.scenes.indexOf(scene) < limit);
  return { trace, matches: matches.filter(isEarly) };
}

function inThisTurn(stage: Stage, near: Trace, clause: Bound): Seen {
  const trace = farOf(stage, near);
  const { number } = near.paused.state.turn;
  const all = eventMatches(trace, clause, { from: 0 });
  const matches = all.filter(({ scene }) => turnOf(scene) === number);
  // A story starts in a main phase, so what each upkeep or draw step brings was not played in its first turn.
  const isEarly = ({ scene }: Match): boolean =>
    ["untap", "upkeep", "draw"].includes(scene?.game.state.turn.step ?? "");
  if (number === 1 && clause.times?.some(({ kind }) => kind === "turn") && all.some(isEarly))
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
  const isUnclear = all.length > matches.length && times.length === 0 && !clause.isAgain;
  if (isUnclear && typeof clause.repeats === "string") return { trace, matches: all };
  if (isUnclear && (matches.length === 0 ? true : isNumberAsked(clause))) {
    const later = matches.length === 0 ? laterThan(stage, trace, clause) : undefined;
    if (later) return later;
    throw new NotUnderstood("That happens earlier in the story too, and it is not clear which part is asked about.");
  }
  if (matches.length > 0 || span.during || has("earlier")) return { trace, matches };
  return laterThan(stage, trace, clause) ?? { trace, matches };
}

function laterThan(stage: Stage, near: Trace, clause: Bound): Seen | undefined {
  const { draft, departures } = near;
  const trace = stage.trace({ ...draft, departures }, "far");
  if (!trace?.isWhole) return undefined;
  const all = eventMatches(trace, clause, draft.episode);
  const matches = clause.timing === "when" ? all : all.filter((match) => isConsequence(near, match));
  if (matches.length > 0) return { trace, matches };
  // "No" would be wrong of an upkeep trigger, if the next upkeep is what is meant. Nobody means the turn's draw.
  const isRoutine = ({ scene, ability }: Match): boolean =>
    scene?.game.state.turn.step === "draw" && scene.cause === undefined && !ability;
  if (!clause.times?.length && !all.every(isRoutine))
    throw new NotUnderstood("That happens in a later turn, and it is not clear whether that is asked about.");
  return undefined;
}

/** "Its second ability" presumes that it has one, and a state can't be asked of an ability that has left the stack. */
function requireAbilities(trace: Trace, clause: Bound): void {
  const { names, draft, scenes } = trace;
  for (const referent of ROLES.map((role) => clause[role])) {
    if (referent?.kind !== "ability") continue;
    const { of, which } = referent;
    const isPicked = of && (which.place ?? which.word ?? which.chapter) !== undefined;
    const hasOne = ({ game }: Scene): boolean =>
      everDenoted({ ...trace, final: game }, of).some((id) => abilitiesMeant(game, id, which).length > 0) ||
      objectsIn(game, "stack").some((id) => denotes({ game, names, draft }, referent, id));
    if (isPicked && !scenes.some(hasOne)) throw new NotUnderstood("It is not clear which ability is meant.");
  }
}

function singleFinding(stage: Stage, near: Trace, clause: Bound): Finding {
  const { verb } = clause;
  if (isState(verb)) {
    if (clause.timing || clause.isAgain || clause.times?.some(({ kind }) => kind === "earlier"))
      throw new NotUnderstood("A question about when something is so is not understood.");
    return findingFrom(near, clause, matchesOf(stoppedAt(near, clause.times), clause, near.draft.episode));
  }
  const { trace, matches } = inTime(eventsMeant(stage, near, clause), clause.times ?? []);
  if (matches.length === 0) requireAbilities(trace, clause);
  if (matches.length === 0 && verb.isPresumed) throw new NotUnderstood("That does not happen at all.");
  if (matches.length === 0 && verb.result) {
    if (clause.means || clause.doer?.kind === "things" || clause.doer?.kind === "ability" || clause.repeats)
      throw new NotUnderstood("It could not be told what that is the result of.");
    return singleFinding(stage, near, { ...clause, verb: verb.result });
  }
  if (clause.qualities && eventMatches(trace, { ...clause, qualities: undefined }, { from: 0 }).length === 0)
    throw new NotUnderstood("It is asked how something happens that does not happen at all.");
  const isCost = ({ scene }: Match): boolean =>
    scene !== undefined &&
    scene.cause === undefined &&
    (stretchWith(trace, scene)?.scenes.some(({ notice }) => notice.kind === "paying") ?? false);
  const isVague =
    ROLES.every((role) => !clause[role]) && clause.word === undefined && clause.verb.says.startsWith("{object}");
  if (isVague && isYesOrNo(clause) && matches.length > 0 && matches.every(isCost))
    throw new NotUnderstood("That happens only to pay a cost, and it is not clear whether that is meant.");
  if (clause.timing) return timingFinding(trace, clause, matches);
  if (!clause.isAgain) return findingFrom(trace, clause, matches);
  const [once] = eventMatches(trace, clause, { from: 0 });
  if (!once) throw new NotUnderstood("Something is said to happen “again” that has not happened before.");
  return findingFrom(
    trace,
    clause,
    matches.filter(({ scene }) => scene !== once.scene),
  );
}

/** "Does it trigger and return the card?" is so only if each part is. */
export function factFinding(stage: Stage, trace: Trace, clause: Bound): Finding {
  const { details = [], purposes = [], sequels = [], times } = clause;
  const parts = [...details, ...purposes, ...sequels];
  if (parts.length === 0) return singleFinding(stage, trace, clause);
  if (![clause, ...parts].every(isYesOrNo) || clause.negated)
    throw new NotUnderstood("The question asks for several things in one clause.");
  const main = singleFinding(stage, trace, { ...clause, details: undefined, purposes: undefined, sequels: undefined });
  const all = [main, ...parts.map((part) => factFinding(stage, trace, { ...part, times: part.times ?? times }))];
  const failed = all.find(({ verdict }) => !verdict);
  const text = all.flatMap((each) => each.text ?? []).join(" ") || undefined;
  return failed ? { ...failed, key: all.map(({ key }) => key).join() } : { ...main, text };
}
