/** The general ways to make a clause true. Each is only a guess until `Stage.check` has played it. */

import type { EventKind } from "../../engine/events/event.ts";
import { isObject } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { contains } from "../../oracle/tree.ts";
import { eventsIn } from "../answer/stretches.ts";
import { actorOf, type Clause, entitiesOf, playersOf, type Referent, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import { eventMatches } from "../play/match.ts";
import { asProposed } from "../play/replaced.ts";
import { isState } from "../verb.ts";
import { IS_NEXT } from "../verbs/core.ts";
import { using } from "./actions.ts";
import { announcesTargets, faceOf } from "./card-facts.ts";
import { atTimes, settled, waitedFor } from "./clock.ts";
import type { Placement } from "./draft.ts";
import {
  assuming,
  type Draft,
  expecting,
  newEpisode,
  placementOf,
  startingWith,
  WHOLE_GAME,
  withGame,
  withSetUp,
  withSteps,
} from "./draft.ts";
import { isFoiled } from "./foiled.ts";
import { namesFor } from "./naming.ts";
import { provide } from "./provide.ts";
import type { Stage } from "./stage.ts";
import { flattened } from "./taking.ts";

type Bound = Clause<Referent>;

/** Checks a state as it is now, or else once the stack has resolved. */
export function* asItStands(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  for (const now of new Set([draft, settled(stage, draft)]))
    yield* stage.check(expecting(now, [clause], { from: now.steps.length }));
}

/** It happens in the course of what has been told, given the right choices. */
export function* byItself(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  if (draft.steps.length === 0 && draft.episode.from === 0) return;
  const lately = draft.steps
    .slice(Math.max(0, draft.episode.from))
    .flatMap(({ cast, play, activate }) => [cast, play, activate]);
  const acting = draft.placed.filter(({ label }) => lately.includes(label));
  const likely = (acting.length > 0 ? acting : draft.placed).map(({ entity }) => entity);
  const causes = entitiesOf(clause.means).length > 0 ? entitiesOf(clause.means) : likely;
  const source = causes.map((entity) => faceOf(entity)?.abilities);
  for (const ready of provide(stage, draft, clause, source)) {
    const told = expecting(ready, flattened([clause]), draft.episode);
    const [found] = stage.check(told);
    yield* found ? [found] : afterShuffling(stage, told, ready.placed.slice(draft.placed.length));
  }
}

const SHUFFLES = 12;

/** A card that is said to turn up after a shuffle needs one that leaves it on top, which a short library makes likely. */
function* afterShuffling(stage: Stage, draft: Draft, added: readonly Placement[]): Generator<Draft> {
  const [card, second] = added.filter(({ zone }) => zone === "library");
  const has = (kind: EventKind): boolean => scenes.some((scene) => eventsIn(scene, kind).length > 0);
  const scenes = card && !second && stage.maySupplyCause ? (stage.trace(draft)?.scenes ?? []) : [];
  if (!card || !has("shuffle") || has("search") || draft.setUps[card.player]?.library) return;
  for (let seed = 0; seed < SHUFFLES; seed++) {
    const [found] = stage.check(withGame(withSetUp(draft, card.player, { library: ["3 Wastes"] }), { seed }));
    if (found) return yield found;
  }
}

/** The card of the action that the story ends with, if the clause is about targets of it that have not been told. */
function stillToAim(draft: Draft, { verb, negated, means, doer }: Bound): Placement | undefined {
  const { cast, activate, targets, by } = draft.steps.at(-1) ?? {};
  const source =
    verb.name === "target" && !negated && !targets
      ? draft.placed.find(({ label }) => label === (cast ?? activate))
      : undefined;
  const isMeant = [means, doer].every(
    (each) =>
      playersOf(each).every((name) => name === by) && entitiesOf(each).every(({ key }) => key === source?.entity.key),
  );
  const abilities = faceOf({ card: source })?.abilities.filter(({ kind }) => kind === (cast ? "spell" : "activated"));
  return isMeant && announcesTargets(abilities) ? source : undefined;
}

function* byAiming(stage: Stage, draft: Draft, clause: Bound, source: Placement): Generator<Draft> {
  for (const ready of provide(stage, draft, clause, faceOf({ card: source })?.abilities)) {
    const targets = namesFor(stage, ready, clause.object);
    const aimed = targets && { ...ready, steps: ready.steps.with(-1, { ...ready.steps.at(-1), targets }) };
    if (aimed) yield* stage.check(expecting(aimed, [clause], { from: draft.steps.length - 1 }));
  }
}

/** The spell or ability that is named as its cause is cast or activated for the purpose. */
export function* byItsMeans(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const means = clause.means ?? (clause.doer?.kind === "players" ? undefined : clause.doer);
  if (!means || clause.negated) return;
  const { manner, times, details } = clause;
  const doer = clause.doer?.kind === "players" ? clause.doer : undefined;
  const purposes = [{ ...clause, manner: undefined, times: undefined, details: undefined }];
  // Which card is discarded or drawn shows only as that happens, so nobody can still respond.
  const isPast =
    entitiesOf(clause.object).some(({ card }) => card) &&
    clause.verb.roles.object?.zones?.every((zone) => zone === "hand" || zone === "library");
  for (const told of using(stage, draft, {
    verb: clause.verb,
    doer,
    object: means,
    manner,
    times,
    details,
    purposes,
  })) {
    const expected = told.expected.map((each) =>
      purposes.some((purpose) => purpose === each.clause) ? { ...each, isOnlyAim: false } : each,
    );
    const [past] = isPast ? stage.check({ ...told, expected }) : [];
    yield past ?? told;
  }
}

const holderIn = (draft: Draft, { object }: Bound): string | undefined =>
  entitiesOf(object).map((entity) => placementOf(draft, entity)?.player)[0];

/** "Can it be attached to X?" asks what the story allows, where "can it be destroyed?" asks of any effect. */
const ONLY_TOLD =
  /^(attach|fight|become a copy|put in a library|search|shuffle|remove counters|move|return|remove from combat|switch|make copies)$/;

const inPlural = (effect: string): string =>
  effect
    .replace("Target permanent's controller sacrifices it", "Sacrifice target permanent")
    .replace(/\btarget (\w+)/i, "any number of target $1s")
    .replace(/\bit to\b/, "them to")
    .replace("its owner's", "their owner's");

/** Nothing is said to cause it, so a nameless effect does. */
export function* byUnnamedEffect(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const effect =
    isState(clause.verb) || clause.means || clause.negated || clause.intended || Number(clause.repeats) > 1
      ? undefined
      : clause.verb.effect?.(clause);
  if (effect === undefined || (clause.doer && (!stage.maySupplyCause || clause.doer.kind !== "players"))) return;
  if (!stage.maySupplyCause && ONLY_TOLD.test(clause.verb.name)) return;
  // If a named card brings it about in another step, that is the cause that is meant, and the time is mistaken.
  if (draft.episode.during && entitiesOf(clause.object).some(({ card }) => card) && waitedFor(stage, draft, clause))
    return;
  const isResponding = draft.isResponding || clause.verb.roles.object?.wants === "spell";
  const ready = isResponding ? draft : newEpisode(settled(stage, draft));
  for (const provided of provide(stage, ready, clause)) {
    const uses = effect.match(/\btarget\b/gi)?.length ?? 0;
    const parties = [clause.object, clause.other].filter((each) => each !== undefined).slice(0, uses);
    const [first = [], second = []] = parties.map((each) => namesFor(stage, provided, each));
    if (uses > 0 && first.length === 0) continue;
    const text = first.length > 1 ? inPlural(effect) : effect;
    const by =
      actorOf(clause) ?? (clause.verb.roles.object?.wants === "newcomer" ? holderIn(provided, clause) : undefined);
    const step = {
      effect: text,
      ...(uses > 0 ? { targets: [...first, ...second] } : {}),
      ...(by ? { by } : {}),
      ...(isResponding ? { respond: true } : {}),
    };
    const next = assuming({ ...withSteps(provided, step), isResponding: false }, `An unnamed effect says “${text}”`);
    const span = { from: provided.steps.length };
    // A change that is no event is laid to a spell or ability, and this effect is neither.
    const anyones = { ...clause, doer: undefined };
    const trace = clause.doer && stage.trace(expecting(next, [anyones], span));
    const matches = trace ? eventMatches(trace, anyones, span) : [];
    const seen = matches.length > 0 && matches.every((match) => match.player === undefined) ? anyones : clause;
    const aiming = (told: Draft): Draft => ({
      ...told,
      expected: told.expected.map((each) =>
        each.clause === seen ? { ...each, isOnlyAim: stage.maySupplyCause } : each,
      ),
    });
    const tried = expecting(next, flattened([seen]), span);
    const [done] = stage.check(tried);
    if (done) yield aiming(done);
    // A replacement effect may change what comes of it, which is often the point of the question.
    // That is no reason to take a description for the one card that it can't be done to.
    else if (
      entitiesOf(clause.object).every(
        (entity) => entity.isGiven || entity.count !== 1 || uses === 0 || placementOf(provided, entity),
      )
    )
      for (const told of stage.check(aiming(tried))) if (isFoiled(stage.trace(told), span, [clause])) yield told;
  }
}

/** An effect moves a card from where the story has left it, unless the player's own spell or ability may be meant to. */
function* byMovingEffect(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const [trace, last] = [stage.trace(draft), draft.steps.at(-1)];
  const isOwnDoing = last?.by !== undefined && last.by === (actorOf(clause) ?? last.by);
  if (!trace || !clause.object || clause.from || isOwnDoing) return;
  if (isState(clause.verb) || !clause.verb.effect || clause.verb.effect(clause) !== undefined) return;
  if (!draft.isResponding && (settled(stage, draft) !== draft || clause.times?.some(({ kind }) => kind === "as")))
    return;
  const game = draft.isResponding ? trace.paused : trace.resolved;
  const [id] = entitiesOf(clause.object).some((entity) => placementOf(draft, entity))
    ? denoted({ game, names: trace.names, draft }, clause.object).filter(isObject)
    : [];
  const usual = clause.word === "battlefield" ? "hand" : "battlefield";
  yield* byUnnamedEffect(stage, draft, { ...clause, from: id === undefined ? usual : objectOf(game, id).zone });
}

/** Nothing else brings it about, so it is done with an ability of a permanent that the player is said to have. */
function* byOwnPermanent(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const own = draft.placed.filter(
    ({ entity, player, zone }) =>
      player === actorOf(clause) &&
      zone === "battlefield" &&
      faceOf(entity)?.abilities.some(({ kind }) => kind === "activated"),
  );
  for (const { entity } of clause.means ? [] : own)
    yield* byItsMeans(stage, draft, { ...clause, means: things(entity) });
}

export function* byWaiting(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  // It is told of one step, so it does not wait for another.
  if (clause.times?.some(({ kind }) => kind === "step") && draft.episode.during?.steps.length === 1) return;
  if (clause.negated) return;
  for (const ready of provide(stage, draft, clause)) {
    const later = waitedFor(stage, ready, clause);
    if (later) yield* stage.check(expecting(later, flattened([clause]), later.episode));
  }
}

/** What a player would like to do as something resolves, and a replacement effect or the like keeps them from. */
function* onlyWished(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  for (const ready of clause.intended && draft.steps.length > 0 ? provide(stage, draft, clause) : [])
    for (const told of stage.check(expecting(ready, [{ ...clause, isHoped: true }], draft.episode)))
      if (isFoiled(stage.trace(told), draft.episode, [clause])) yield told;
}

/** It is told with "would", and a replacement effect has applied in the story's last part. */
function isOnlyProposed(stage: Stage, draft: Draft, { quote = "", negated }: Bound): boolean {
  const scenes = stage.maySupplyCause && !negated && /\bwould\b/.test(quote) ? stage.trace(draft)?.scenes : [];
  return scenes?.some(({ notice, step }) => notice.kind === "replaced" && step >= draft.episode.from) ?? false;
}

export function* inGeneralWays(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  if (isState(clause.verb)) {
    for (const ready of provide(stage, draft, clause)) yield* asItStands(stage, ready, clause);
    return;
  }
  yield* byItself(stage, draft, clause);
  if (isOnlyProposed(stage, draft, clause)) yield* byItself(stage, draft, asProposed(clause));
  const aimed = stillToAim(draft, clause);
  if (aimed) return yield* byAiming(stage, draft, clause, aimed);
  yield* byItsMeans(stage, draft, clause);
  yield* byUnnamedEffect(stage, draft, clause);
  if (!stage.maySupplyCause) return;
  yield* byWaiting(stage, draft, clause);
  yield* byOwnPermanent(stage, draft, clause);
  yield* byMovingEffect(stage, draft, clause);
  yield* onlyWished(stage, draft, clause);
}

function timesSeen(stage: Stage, draft: Draft, { verb, object }: Bound): number {
  const trace = stage.trace(draft);
  return trace ? eventMatches(trace, { verb, object }, WHOLE_GAME).length : 0;
}

function* onceMore(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const before = timesSeen(stage, draft, clause);
  // A permanent that was there from the start has been cast, or has been face up, before the story.
  const isOld = entitiesOf(clause.object).some((entity) => placementOf(draft, entity)?.zone === "battlefield");
  if (
    before === 0 &&
    isOld &&
    (clause.object?.kind === "things"
      ? /^(cast|enter)$/.test(clause.verb.name)
      : clause.object?.kind === "ability" && clause.object.which.word === "turn face up")
  )
    return yield* tell(stage, draft, { ...clause, isAgain: undefined });
  // Nothing limits how often it is activated, so the times before the story make no difference.
  const isUnlimited = entitiesOf(clause.object).every(
    (entity) =>
      entity.card &&
      !contains(
        faceOf(entity)?.abilities,
        ({ kind, limit }) => limit !== undefined || /^(tapSymbol|untapSymbol|loyalty|monstrosity)$/.test(`${kind}`),
      ),
  );
  if (before === 0 && isOld && isUnlimited && clause.verb.name === "activate" && draft.steps.length > 0)
    return yield* tell(stage, draft, { ...clause, isAgain: undefined });
  // "Turn it face up again" undoes something, and repeats nothing.
  if (before === 0 && /^(turn face up|untap|phase in)$/.test(clause.verb.name) && draft.steps.length > 0)
    return yield* tell(stage, draft, { ...clause, isAgain: undefined });
  if (before === 0) throw new NotUnderstood("Something is said to happen “again” that has not happened before.");
  for (const told of tell(stage, draft, { ...clause, isAgain: undefined }))
    if (timesSeen(stage, told, clause) > 1) yield told;
}

export const lastTurnText = ({ players }: Draft): string => `That was ${players[0]}'s turn.`;

/** Only a story's first deeds can be of the turn before. "Their last turn" is a whole round ago. */
function* inLastTurn(stage: Stage, draft: Draft, clause: Bound, whose: Referent | undefined): Generator<Draft> {
  const [player = actorOf(clause)] = playersOf(whose);
  if (draft.steps.length > 0) return;
  const times = clause.times?.filter(({ kind }) => kind !== "last turn");
  for (const told of tell(
    stage,
    startingWith(
      draft,
      player ??
        (clause.object && entitiesOf(clause.object).every(({ count }) => count === 0)
          ? draft.players.at(-1)
          : draft.players[0]) ??
        "",
    ),
    { ...clause, times },
  )) {
    const turn = stage.trace(told)?.paused.state.turn.number ?? 1;
    const isOwn = whose !== undefined && player === actorOf(clause);
    for (const turns of isOwn ? [told.players.length] : [1, told.players.length]) {
      const then = withSteps(told, { at: `turn ${turn + turns} upkeep` });
      yield* stage.check(assuming(newEpisode(then), lastTurnText(told)));
    }
  }
}

/** After "on their last turn", another player's turn is the one that follows it, and not one of the next round. */
function inSameRound(draft: Draft, { times = [] }: Bound): Draft {
  const { players, steps, episode } = draft;
  const isOfOther = times.some(
    (time) => time.kind === "turn" && !time.next && playersOf(time.whose).some((each) => each !== players[0]),
  );
  const hasJustPassed =
    episode.from >= steps.length - 1 &&
    steps.at(-1)?.at === `turn ${1 + players.length} upkeep` &&
    draft.assumed.includes(lastTurnText(draft));
  return isOfOther && hasJustPassed ? { ...draft, steps: steps.slice(0, -1) } : draft;
}

export function* tell(stage: Stage, sofar: Draft, clause: Bound): Generator<Draft> {
  const { verb } = clause;
  const draft = inSameRound(sofar, clause);
  const lastTurn = clause.times?.find((time) => time.kind === "last turn");
  if (lastTurn) return yield* inLastTurn(stage, draft, clause, lastTurn.whose);
  if (clause.isAgain) return yield* onceMore(stage, draft, clause);
  // Nothing has been done yet, so what is said not to have been has not.
  const isDenied =
    clause.negated || (clause.object?.kind === "things" && clause.object.entities.every(({ count }) => count === 0));
  const isOfPast = clause.times?.some(({ kind }) => kind === "this turn" || kind === "earlier");
  if (isDenied && isOfPast && !isState(verb) && draft.steps.length === 0 && stage.maySupplyCause) return yield draft;
  // "Which hasn't been targeted this turn" is said of the story so far, and not of what follows.
  if (clause.negated && isOfPast && !isState(verb) && clause.quote === undefined && stage.maySupplyCause) {
    const trace = stage.trace(draft);
    const seen = trace ? eventMatches(trace, clause, { from: 0 }) : [];
    if (trace && seen.every(({ scene }) => scene && scene.step >= draft.steps.length)) return yield draft;
  }
  // "In response to its trigger in their upkeep": the step is reached first.
  const isWithin = ({ kind }: { kind: string }): number => Number(kind === "response");
  const times = clause.times?.toSorted((a, b) => isWithin(a) - isWithin(b));
  const ways = (ready: Draft): Iterable<Draft> => (verb.ways ?? inGeneralWays)(stage, ready, clause);
  let isReached = false;
  for (const then of atTimes(stage, draft, times)) {
    isReached = true;
    let isStaged = false;
    for (const told of ways(then)) {
      isStaged = true;
      yield told;
    }
    if (!isStaged) yield* stage.afterPreludes(then, clause, ways);
  }
  // A trigger that is responded to may have lacked a target or a condition.
  if (!isReached && times?.some(({ kind }) => kind === "response" || kind === "before"))
    yield* stage.afterPreludes(draft, { verb: IS_NEXT }, function* (ready) {
      for (const then of atTimes(stage, ready, times)) yield* ways(then);
    });
  // What is so at the time at which a story begins was so from the start.
  const isOpening = isState(verb) && draft.steps.length === 0 && (clause.object ?? clause.amount) !== undefined;
  if (isOpening && times?.length && times.every(({ kind }) => kind === "turn"))
    for (const told of tell(stage, draft, { ...clause, times: undefined })) yield* atTimes(stage, told, times);
}
