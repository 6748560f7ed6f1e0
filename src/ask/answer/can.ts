/** Answers "can they…?" by looking for any way to do it. "No" needs the rule that stops it. */

import { plainNameOf } from "../../engine/characteristics/words/names.ts";
import { manaCostText } from "../../ir/mana-cost.ts";
import type { Reason } from "../../scenario/result.ts";
import { actorOf, type Clause, entitiesOf, playersOf, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesIn } from "../pairs/traits.ts";
import { eventMatches } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import { withSpellCast } from "../stage/actions.ts";
import { activeIn, atTimes, settled } from "../stage/clock.ts";
import { type Draft, placementOf } from "../stage/draft.ts";
import { midway } from "../stage/moments.ts";
import type { Failure, Stage } from "../stage/stage.ts";
import { lastTurnText } from "../stage/tell.ts";
import { isAnyCard, isPermanentCard } from "../story/discourse.ts";
import { CAST } from "../verbs/casting.ts";
import { TARGET } from "../verbs/core.ts";
import { CONTROL } from "../verbs/states.ts";
import { enablersFor } from "./enablers.ts";
import { focusOf } from "./facts.ts";
import { type Conclusion, type Finding, settledBy } from "./finding.ts";
import { withinTheirMana } from "./mana-counted.ts";
import { ownMeans, withPlainSpell } from "./means.ts";
import type { Attempt } from "./obstacles/attempt.ts";
import { obstacleTo } from "./obstacles/find.ts";
import { withOwnCard } from "./own-cards.ts";
import { despite, first } from "./playings.ts";
import { requireToldTarget } from "./presumptions.ts";
import { eventsIn } from "./stretches.ts";
import { isInTime, noPriorityBetween } from "./told-times.ts";
import { withOtherHolders } from "./unknowns.ts";

type Bound = Clause<Referent>;

const MOST_OPENINGS = 30;

const setsTheScene = ({ kind }: { kind: string }): boolean => kind === "as" || kind === "after";

const inItsScene = (clause: Bound): Bound => ({
  ...clause,
  times: clause.times?.filter((time) => !setsTheScene(time)),
});

/** The draft at the time that the clause supposes, and the clause without that. */
export function supposed(stage: Stage, draft: Draft, clause: Bound): [Draft, Bound] {
  const then = first(
    atTimes(stage, draft, clause.times?.filter(setsTheScene)),
    "The moment that is asked about does not come.",
  );
  return [withPermit(stage, then, clause), inItsScene(clause)];
}

/** In "can she cast it with Omniscience?", a permanent that works only by being there is there. */
function withPermit(stage: Stage, draft: Draft, { verb, doer, means }: Bound): Draft {
  const [entity, second] = verb === CAST && doer?.kind === "players" ? entitiesOf(means) : [];
  const kinds = entity?.card && isPermanentCard(entity.card) ? abilitiesIn(entity.card).map(({ kind }) => kind) : [];
  const isStatic = kinds.includes("static") && !kinds.includes("activated") && !kinds.includes("triggered");
  const [there = draft] =
    entity && !second && isStatic && !placementOf(draft, entity)
      ? stage.tell(draft, { verb: CONTROL, doer, object: means })
      : [];
  return there;
}

/** What is to be avoided happens after the story: before the deed is done, or within a round of turns. */
function isNotAvoided(stage: Stage, story: Draft, draft: Draft, deeds: readonly Bound[]): boolean {
  const avoided = deeds.slice(1).filter(({ negated }) => negated);
  const far = avoided.length > 0 ? stage.trace(draft, "far") : undefined;
  const from = Math.min(story.steps.length, draft.episode.from);
  return avoided.some((each) => far && eventMatches(far, each, { from }).length > 0);
}

/** What is to keep something on the stack from having its effect is done in response. */
function inTime(stage: Stage, draft: Draft, asked: Bound): Bound {
  const avoided = asked.times?.length ? [] : (asked.sequels ?? []).filter(({ negated }) => negated);
  const trace = avoided.length > 0 && settled(stage, draft) !== draft ? stage.trace(draft) : undefined;
  const isComing = avoided.some((each) => trace && eventMatches(trace, each, { from: draft.steps.length }).length > 0);
  return isComing ? { ...asked, times: [{ kind: "response" }] } : asked;
}

/** What is to follow a deed is not done by a like event that came before that deed. */
function isOnlyEarlier(stage: Stage, story: Draft, draft: Draft, sequel: Bound): boolean {
  const from = draft.steps.findIndex(({ by }, at) => at >= story.steps.length && by !== undefined);
  const trace = from < 0 || sequel.negated ? undefined : stage.trace(draft);
  const seen = trace ? eventMatches(trace, sequel, draft.episode) : [];
  return seen.length > 0 && seen.every(({ scene }) => scene && scene.step < from);
}

/** A way to do it may not undo a choice that the story tells of. */
function keepsToldChoices(stage: Stage, told: Draft, done: Draft): boolean {
  const hinted = stage.trace(told)?.forks.filter(({ key, isTold }) => isTold && !told.departures.has(key)) ?? [];
  return hinted.every(({ key }) => !done.departures.has(key));
}

/** A card that was cast in the story is cast again only if that is what is asked, so that refusal decides nothing else. */
function isRecast({ trace, refusal }: Failure, { draft, clause }: Attempt): boolean {
  const label = trace.draft.steps.slice(draft.steps.length).findLast(({ cast }) => cast)?.cast;
  const isAsked = [clause, ...(clause.purposes ?? [])].some(({ verb }) => verb === CAST);
  const isSpent = draft.steps.some(({ cast, play }) => (cast ?? play) === label);
  const isElsewhere =
    draft.placed.some((each) => each.label === label && each.zone === "graveyard") &&
    refusal?.text.includes("battlefield");
  return !isAsked && label !== undefined && (isSpent || isElsewhere === true);
}

/** The draft in which it and its sequels are done, if there is one, and the last of them that was tried. */
export function attempted(stage: Stage, draft: Draft, asked: Bound): Attempt & { done: Draft | undefined } {
  const deeds = [{ ...inTime(stage, draft, asked), sequels: undefined }, ...(asked.sequels ?? [])];
  let furthest = { at: 0, draft, clause: asked, known: stage.failures.length };
  function* from(sofar: Draft, at: number): Generator<Draft> {
    const clause = deeds[at];
    if (!clause) return yield* isNotAvoided(stage, draft, sofar, deeds) ? [] : [sofar];
    if (at > furthest.at) furthest = { at, draft: sofar, clause, known: stage.failures.length };
    for (const next of stage.attempting.tell(sofar, clause))
      if (at === 0 || !isOnlyEarlier(stage, draft, next, clause)) yield* from(next, at + 1);
  }
  const [found] = from(draft, 0);
  const trace = found && keepsToldChoices(stage, draft, found) ? stage.trace(found) : undefined;
  const done = trace && isInTime(trace, asked) ? found : undefined;
  return { done, draft: furthest.draft, clause: furthest.clause, failures: stage.failures.slice(furthest.known) };
}

/** That a player does not act shows nothing. "To stop them from activating it" needs the rule by which they can't. */
function whatStops(stage: Stage, done: Draft, { sequels = [] }: Bound): Reason[] {
  const stopped = sequels.filter(({ negated, verb }) => negated && (verb === CAST || verb.name === "activate"));
  return stopped.flatMap((each) => {
    const tried = attempted(stage, settled(stage, done), { ...each, negated: false });
    const obstacle = tried.done ? undefined : obstacleTo(stage, tried);
    if (!obstacle) throw new NotUnderstood("That can be done, but it could not be told whether it stops them.");
    return obstacle.reasons;
  });
}

/** Why a search may come up empty by choice. */
function whyNoneFound({ scenes }: Trace, { verb, negated, object }: Bound): Reason[] {
  const isDeclined =
    negated && verb.name === "find" && !object && scenes.some((each) => eventsIn(each, "search").length > 0);
  const text = "A player who searches a library for a card with a stated quality need not find one.";
  return isDeclined ? [{ text, rules: ["701.23b"] }] : [];
}

function whyNamed({ scenes }: Trace, { verb }: Bound): Reason[] {
  const isNamed = scenes.some(
    ({ notice }) => notice.kind === "chose" && notice.decision.kind === "cardName" && !notice.isDefault,
  );
  const text = "Any card's name can be chosen, if it fits what the effect asks for.";
  return verb.name === "choose" && isNamed ? [{ text, rules: ["201.4"] }] : [];
}

export function canFinding(stage: Stage, draft: Draft, asked: Bound): Finding {
  const { done, ...attempt } = attempted(stage, draft, asked);
  const { clause } = attempt;
  const failures = attempt.failures.filter((each) => !isRecast(each, attempt));
  const obstacle = done ? undefined : obstacleTo(stage, { ...attempt, failures });
  const trace = done && stage.trace(done);
  const rules = clause.verb.rule && [clause.verb.rule];
  if (trace) {
    requireToldTarget(draft, trace);
    // That it can be avoided for some of them is not that it can be avoided.
    if (
      clause.negated &&
      clause.object?.kind === "things" &&
      clause.object.isAll &&
      eventMatches(trace, clause, trace.draft.episode).length > 0
    )
      throw new NotUnderstood("It is not clear which of them are meant.");
    const scenes = eventMatches(trace, clause, trace.draft.episode).flatMap(({ scene }) => scene ?? []);
    return {
      trace,
      key: "true",
      verdict: true,
      focus: focusOf(trace, clause),
      scenes,
      reasons: [...whatStops(stage, trace.draft, asked), ...whyNoneFound(trace, asked), ...whyNamed(trace, asked)],
      rules,
    };
  }
  const isUsedAlready =
    clause.verb.name === "use" &&
    entitiesOf(clause.object).some((entity) =>
      draft.steps.some(({ cast }) => cast !== undefined && cast === placementOf(draft, entity)?.label),
    );
  // "To trigger my prowess" names nothing that has the ability, so that it is not seen shows nothing.
  if (
    clause.purposes?.some(({ object }) => object?.kind === "ability" && !object.of && (object.which.word ?? !obstacle))
  )
    throw new NotUnderstood("The question does not say what has that ability.");
  // "Last turn" may have been the opponent's, and then its controller has had it since their own turn began.
  const isOffTurn = obstacle && activeIn(obstacle.trace.final) !== (actorOf(clause) ?? activeIn(obstacle.trace.final));
  if (isOffTurn && obstacle.reasons[0]?.rules.includes("302.6") && draft.assumed.includes(lastTurnText(draft)))
    throw new NotUnderstood("It is not clear whose turn it is.");
  // That it can't be cast a second time says nothing of what it can do the first.
  if (!obstacle || isUsedAlready)
    throw new NotUnderstood("No way to do that was found, but no rule was found to forbid it either.");
  return { ...obstacle, key: "false", verdict: false, focus: focusOf(obstacle.trace, clause), scenes: [], rules };
}

/** "Can it be countered?" is asked of a spell while it is on the stack. */
function onTheStack(stage: Stage, draft: Draft, clause: Bound): Draft {
  const [entity] = entitiesOf(clause.object);
  if (clause.verb.roles.object?.wants !== "spell" || clause.verb.ways || clause.verb.advice || !entity) return draft;
  // With a card to do it, only a spell that is said to be a player's is taken to have been cast.
  const isBare = !clause.means && !clause.doer;
  if (
    !isBare &&
    (!entity.card || entity.whose === undefined || placementOf(draft, entity) || clause.object?.kind !== "things")
  )
    return draft;
  const [cast] = placementOf(draft, entity) ? [] : withSpellCast(stage, draft, entity, draft.players.at(-1) ?? "");
  return { ...(cast ?? draft), isResponding: true };
}

/** With a means that we guessed, a "no" counts only if it is the thing asked about that stands in the way. */
function byAnyMeans(stage: Stage, draft: Draft, clause: Bound): Finding {
  const own = ownMeans(draft, clause);
  const guess: [Draft, Bound] | undefined = own
    ? [draft, { ...clause, means: own }]
    : withPlainSpell(stage, draft, clause);
  if (!guess || attempted(stage, draft, clause).done) return canFinding(stage, draft, clause);
  const finding = canFinding(stage, ...guess);
  const { trace, verdict, reasons } = finding;
  const spoken = [...playersOf(clause.object), ...focusOf(trace, clause).map((id) => plainNameOf(trace.final, id))];
  const isAboutIt = reasons.some(
    ({ text, rules }) => rules.includes("101.2") || spoken.some((name) => text.includes(name)),
  );
  // What can't be targeted may still be destroyed by a spell without a target.
  const isOnlyUntargetable = !own && clause.verb !== TARGET && !trace.isWhole;
  // Another spell than ours might be cast.
  const isOnlyUncastable = !own && reasons.some(({ rules }) => rules.includes("601.3"));
  if (!verdict && ((!isAboutIt && spoken.length > 0) || isOnlyUntargetable || isOnlyUncastable))
    throw new NotUnderstood("The question does not say what that would be done with.");
  return finding;
}

function byAnyCard(stage: Stage, draft: Draft, clause: Bound): Finding {
  try {
    return byAnyMeans(stage, draft, clause);
  } catch (error) {
    const using =
      error instanceof NotUnderstood
        ? withOwnCard(draft, clause, (each) => attempted(stage, draft, each).done)
        : undefined;
    if (!using) throw error;
    return canFinding(stage, draft, using);
  }
}

/** The story with each of its open choices, at each moment of its last part at which it is asked about. */
function* openings(stage: Stage, draft: Draft, asked: Bound, isProhibited: boolean): Generator<Draft> {
  const isFixed = asked.times?.some(({ kind }) => kind === "response" || kind === "before");
  const { traces, isComplete } = stage.variations(draft, { all: true, most: MOST_OPENINGS });
  for (const { departures } of traces) {
    const isPlainest = departures === draft.departures;
    const chosen = isPlainest ? draft : { ...draft, departures };
    for (const then of atTimes(stage, chosen, asked.times?.filter(setsTheScene))) {
      if (!isPlainest) yield then;
      // To act before a prohibition has resolved is not what a question about it means.
      if (!isFixed && !isProhibited) yield* midway(stage, then);
      break;
    }
  }
  if (!isComplete && !isProhibited)
    throw new NotUnderstood("No way to do that was found, but there are too many choices before it to try them all.");
}

/** A "no" does not stand if another choice or another moment would change it. */
function atAnotherOpening(stage: Stage, draft: Draft, asked: Bound, { reasons }: Finding): Finding | undefined {
  const clause = inItsScene(asked);
  const cites = (rule: string): boolean => reasons.some(({ rules }) => rules.some((each) => each === rule));
  // 702.61a holds only while that spell is on the stack, and a spell below it is still there afterwards.
  const canBeWaitedOut = cites("702.61a") && asked.verb.roles.object?.wants === "spell";
  // 701.23a: what a search can find is a matter of its description, whatever else is found.
  const isProhibited = (cites("101.2") && !canBeWaitedOut) || cites("701.23a");
  for (const then of openings(stage, draft, asked, isProhibited))
    for (const means of new Set([clause.means, ownMeans(then, clause) ?? clause.means]))
      if (attempted(stage, then, { ...clause, means }).done) return canFinding(stage, then, { ...clause, means });
  return undefined;
}

/** A "no" does not stand if a card of theirs that the story has not used would change it. */
function onlyAfterMore(stage: Stage, draft: Draft, clause: Bound, unable: Finding): Finding | undefined {
  if (clause.sequels || clause.times?.some(({ kind }) => kind !== "this turn")) return undefined;
  for (const { deed, words } of enablersFor(draft, clause)) {
    const { done } = attempted(stage, draft, { ...deed, sequels: [clause] });
    const text = `Not as things stand, but it can be done after ${words}`;
    if (done && isSameTurn(stage, draft, done)) return { ...unable, key: text, verdict: undefined, text };
  }
  return undefined;
}

/** It is the deed that makes the difference, and not waiting for another turn. */
function isSameTurn(stage: Stage, before: Draft, after: Draft): boolean {
  const [first, last] = [before, after].map((each) => stage.trace(each)?.paused.state.turn.number);
  return first === last;
}

/** The mana in the total cost of the last spell that was cast, if there is any. */
function manaPaidLast({ scenes }: Trace): string | undefined {
  const costs = scenes.flatMap(({ notice }) =>
    notice.kind === "paying" && notice.purpose.for === "cast" ? [notice.total.mana] : [],
  );
  const mana = costs.at(-1) ?? [];
  return mana.length > 0 ? manaCostText(mana) : undefined;
}

export function can(stage: Stage, draft: Draft, asked: Bound): Conclusion {
  const tooSoon = asked.negated ? undefined : noPriorityBetween(stage, { draft, clause: asked, failures: [] });
  if (tooSoon) return settledBy({ ...tooSoon, key: "false", verdict: false, focus: [], scenes: [] });
  // "Next turn" is the next of the player who would act.
  const times = asked.times?.map((time) =>
    time.kind === "turn" && time.next && !time.whose && "stacks" in asked.verb && actorOf(asked)
      ? { ...time, whose: asked.doer }
      : time,
  );
  // "Not to find anything" is not met by finding some other card than one that we supply.
  const isOfNothing = asked.negated && asked.verb.name === "find" && entitiesOf(asked.object).every(isAnyCard);
  const [then, clause] = supposed(stage, draft, { ...asked, times, object: isOfNothing ? undefined : asked.object });
  const plainest = byAnyCard(stage, onTheStack(stage, then, clause), clause);
  const finding = plainest.verdict
    ? plainest
    : (atAnotherOpening(stage, draft, { ...asked, times }, plainest) ?? plainest);
  const wait = finding.trace.draft.assumed.find(
    (each) => each.includes("waits for their own turn") && !then.assumed.includes(each),
  );
  const isTimed = then.game.start !== undefined || then.steps.some(({ at }) => at !== undefined);
  if (finding.verdict && wait && isTimed && "stacks" in clause.verb) {
    const text = "Not in this turn, which is another player's, but in a main phase of their own turn.";
    return settledBy({
      ...finding,
      key: text,
      verdict: undefined,
      text,
      reasons: [{ text, rules: ["117.1a", "307.1"] }],
    });
  }
  const owed = finding.verdict && clause.manner?.using === "free" ? manaPaidLast(finding.trace) : undefined;
  if (owed) {
    const cast = finding.trace.entries.findLast(({ rules }) => rules[0] === "601.2");
    if (!cast?.rules.includes("118.9") && !cast?.text.includes("without paying"))
      throw new NotUnderstood("No way to cast it for free was found, but no rule was found to forbid it either.");
    const text = `It can be cast without paying its mana cost, but ${owed} must still be paid.`;
    return settledBy({
      ...finding,
      key: text,
      verdict: undefined,
      text,
      reasons: [{ text, rules: ["118.9d", "601.2f"] }],
    });
  }
  if (finding.verdict) return withinTheirMana(stage, then, clause, finding);
  // A "no" may rest on whose a card was taken to be.
  return despite(settledBy(onlyAfterMore(stage, then, clause, finding) ?? finding), withOtherHolders(then), (other) => {
    const [viable] = stage.check(other);
    return viable && attempted(stage, viable, clause).done ? canFinding(stage, viable, clause) : undefined;
  });
}
