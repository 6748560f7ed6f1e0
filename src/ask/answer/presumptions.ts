/** What a question takes for granted. Where that is not so, "No" would only show what was left out or misread. */

import { characteristicsOf, controllerOf } from "../../engine/characteristics/view.ts";
import type { Sentence } from "../../engine/explanation.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isObject, type ObjectId, type PlayerId } from "../../engine/state/ids.ts";
import { isIn, objectOf, objectsIn, playerOf } from "../../engine/state/read.ts";
import { contains } from "../../oracle/tree.ts";
import { COPY } from "../grammar/references.ts";
import {
  actorOf,
  type Clause,
  type Entity,
  entitiesIn,
  entitiesOf,
  player,
  type Referent,
  ROLES,
  type RoleName,
  things,
} from "../meaning.ts";
import { Misfit, NotUnderstood } from "../not-understood.ts";
import { abilitiesMeant, denoted, denotes } from "../play/denote.ts";
import { eventMatches, type Match } from "../play/match.ts";
import { entriesIn, type Scene, type Trace } from "../play/trace.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, type Placement, placementOf } from "../stage/draft.ts";
import { partsOf } from "../stage/plain-cards.ts";
import { isKnownAs } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";
import { RESOLVE } from "../verbs/core.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { everDenoted } from "./facts.ts";
import { requireLikelyStory } from "./misreadings.ts";
import { eventsIn } from "./stretches.ts";
import { isInTime } from "./told-times.ts";

type Bound = Clause<Referent>;

/** We let a turn pass that the story does not, and so ended the effect that had just been made. */
function woreOffUnasked({ draft, before }: Trace): boolean {
  const waits = draft.assumed.some((each) => each.includes("waits for their own turn"));
  const at = draft.steps.findIndex(
    (_step, index) => before.get(index)?.state.turn.number !== before.get(index + 1)?.state.turn.number,
  );
  const [then, later] = [before.get(at)?.state, before.get(at + 1)?.state];
  if (!waits || !then || !later) return false;
  return then.effects.some(({ timestamp }) => !later.effects.some((each) => each.timestamp === timestamp));
}

/** Whatever the story says something was done to or with has to be in the game, or it had no chance to matter. */
export function requireAllThere(trace: Trace | undefined, statements: readonly Bound[]): void {
  // A card that is said to be somebody's is there, even if all that is told is what does not happen to it.
  const spoken = statements.flatMap((each) =>
    entitiesIn(each).filter(
      ({ whose }) => !each.intended && (!each.negated || (whose !== undefined && !isState(each.verb))),
    ),
  );
  if (!trace) return;
  const isMissing = (entity: Entity): boolean =>
    (entity.card !== undefined || entity.otherThan !== undefined) &&
    entity.count !== 0 &&
    !placementOf(trace.draft, entity) &&
    !trace.scenes.some(({ game }) => everDenoted({ ...trace, final: game }, things(entity)).length > 0);
  if (woreOffUnasked(trace))
    throw new NotUnderstood("That can't all be done in one turn, and an effect would be over by the next.");
  requireLikelyStory(trace, statements);
  const late = statements.find((each) => !isInTime(trace, each));
  if (late) throw new Misfit("No game was found in which that happens at the time that is told.", late.quote);
  const missing = spoken.find(isMissing);
  if (missing) throw new NotUnderstood(`It is not clear what part ${missing.card?.name ?? "one of the cards"} plays.`);
}

/** "Its second ability" presumes that it has one, and a state can't be asked of an ability that has left the stack. */
export function requireAbilities(trace: Trace, clause: Bound): void {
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

/** We gave a thing without a name no abilities, so that it has none to trigger or resolve is no answer. */
export function requireOwnText({ draft }: Trace, clause: Bound): void {
  const invented = draft.placed.filter(({ isPlain, entity }) => isPlain && entity.key >= 0);
  const isInvented = (entity: Entity): boolean => invented.some((each) => each.entity.key === entity.key);
  const isBare = ({ printed }: Placement): boolean => printed.oracle_text === undefined;
  const isOfAbility = (role: RoleName): boolean =>
    clause[role]?.kind === "ability" || (role === "object" && clause.verb === TRIGGER);
  const hasOne = ({ entity }: Placement): boolean =>
    contains(faceOf(entity)?.abilities, ({ kind }) => kind === "triggered" || kind === "activated");
  for (const role of ROLES.filter(isOfAbility)) {
    const sources = entitiesOf(clause[role]);
    const isPossible = ({ entity }: Placement): boolean => sources.length === 0 || sources.includes(entity);
    const isLacking = clause[role]?.kind === "ability" && !draft.placed.filter(isPossible).some(hasOne);
    const isUnfounded = sources.some(isInvented) || isLacking;
    if (isUnfounded && invented.some(isBare))
      throw new NotUnderstood("The question does not say which card that is, or what its ability does.");
  }
}

/** "No creature is sacrificed" tells nothing where the question just names none that could be. */
export function requireCandidates(trace: Trace, clause: Bound): void {
  const { object, verb } = clause;
  const { zones, holder } = verb.roles.object ?? {};
  if (zones?.length !== 1 || zones[0] !== "battlefield" || object?.kind !== "things") return;
  if (object.entities.some(({ card, qualities }) => card ?? qualities.length === 0)) return;
  const actor = holder === undefined ? actorOf(clause) : undefined;
  const isTheirs = (id: Id): boolean =>
    actor === undefined || playerOf(trace.final, controllerOf(trace.final, id)).name === actor;
  // A player has lands and more that the question does not name.
  const isCountOfAny = object.wanted === "how many" && verb.name === "sacrifice";
  if (isCountOfAny || !everDenoted(trace, object).some(isTheirs))
    throw new NotUnderstood("The question names nothing that this could happen to.");
}

/** It does happen, and the verb does not record what the question adds: "makes a token from the command zone". */
export function requireSeen(trace: Trace, clause: Bound): void {
  const isUnrecorded = (said: "from" | "word" | "other", field: keyof Match): boolean =>
    clause[said] !== undefined &&
    eventMatches(trace, { ...clause, [said]: undefined }, trace.draft.episode).some(
      (match) => match[field] === undefined,
    );
  if (isUnrecorded("from", "from") || isUnrecorded("word", "words") || isUnrecorded("other", "other"))
    throw new NotUnderstood("That happens, but it could not be told whether it happens in that way.");
}

/** "How much damage does Grapeshot deal?" may be asked of its copies too, which have its name (707.10). */
export function requireNoCopies(trace: Trace, clause: Bound): void {
  const names = [clause.doer, clause.means]
    .flatMap(entitiesOf)
    .flatMap((each) => (placementOf(trace.draft, each) ? (each.card?.name ?? []) : []));
  if (names.length === 0) return;
  const isByCopy = ({ source, position: { game } }: Match): boolean =>
    source !== undefined &&
    isObject(source) &&
    objectOf(game, source).nature === "copy" &&
    names.includes(characteristicsOf(game, source).name);
  if (eventMatches(trace, { ...clause, doer: undefined, means: undefined }, trace.draft.episode).some(isByCopy))
    throw new NotUnderstood("It is not clear whether what its copies do is asked about too.");
}

/** "Do the copies resolve?" presumes that there are some, and a copy of a spell that "goes off" resolves. */
export function requireCopiesMade(trace: Trace, { verb, doer, object }: Bound): void {
  const isCopy = ({ isGiven, qualities }: Entity): boolean => isGiven && COPY.every((each) => qualities.includes(each));
  const isOfTrigger = verb.name === TRIGGER.name;
  const copies = [doer, isOfTrigger || verb === RESOLVE ? object : undefined].flatMap(entitiesOf).filter(isCopy);
  if (copies.length === 0) return;
  const made = everDenoted(trace, things(...copies))
    .filter(isObject)
    .map((id) => objectOf(trace.final, id))
    .filter(({ nature }) => nature === "copy" || nature === "token");
  if (made.length === 0) throw new NotUnderstood("The question does not tell of anything that makes those copies.");
  if (isOfTrigger && object?.kind === "things" && made.every(({ nature }) => nature === "copy"))
    throw new NotUnderstood("It is not clear whether it is asked if the copies resolve, or if something triggers.");
}

/** A spell that acts on attackers or blockers does nothing in a game in which we staged no combat. */
export function requireCombat({ scenes }: Trace): void {
  const isForCombat = ({ notice, game }: Scene): boolean =>
    notice.kind === "resolving" &&
    objectOf(game, notice.object).nature !== "ability" &&
    characteristicsOf(game, notice.object).abilities.some(
      (each) => each.kind === "spell" && contains(each, ({ kind }) => kind === "attacking" || kind === "blocking"),
    );
  if (scenes.some(isForCombat) && !scenes.some((scene) => eventsIn(scene, "attack").length > 0))
    throw new NotUnderstood("That spell acts on creatures in combat, and the question does not say what attacks.");
}

/** "Does it untap?" and "do they get it back?" presume that it is tapped, or has gone. */
export function requireOccasionFor(trace: Trace, { verb, object, other, from, negated }: Bound): void {
  const { final: game, scenes } = trace;
  const ids = everDenoted(trace, object).filter(isObject);
  const isEverTapped = (id: ObjectId): boolean =>
    scenes.some((each) => objectsIn(each.game, "battlefield").includes(id) && objectOf(each.game, id).tapped);
  const isLent = (id: ObjectId): boolean =>
    isIn(game, id, "battlefield") && controllerOf(game, id) !== objectOf(game, id).owner;
  if (verb.name === "untap" && ids.length > 0 && !ids.some(isEverTapped))
    throw new NotUnderstood("The question does not say that it is tapped.");
  // What was never there is not kept there, though it does not leave.
  if (
    negated &&
    from &&
    ids.length > 0 &&
    !ids.some((id) => scenes.some((each) => objectsIn(each.game, from).includes(id)))
  )
    throw new NotUnderstood("The question takes for granted that it is in a zone that it never reaches.");
  if (verb.name === "return" && ids.some(isLent))
    throw new NotUnderstood("It is not clear whether it is the control of it that is asked about.");
  // "Do both return?" is not answered "No" of unnamed things, where it is so of named ones.
  const isOfUnnamed = object?.kind === "things" && object.isPronoun && object.entities.every(({ card }) => !card);
  const named = things(...trace.draft.placed.flatMap(({ entity }) => (entity.card && entity.key >= 0 ? entity : [])));
  if (isOfUnnamed && eventMatches(trace, { verb, object: named }, trace.draft.episode).length > 0)
    throw new NotUnderstood("It is not clear what a pronoun stands for.");
  // "Does it trigger for their creatures?"
  const theirs = entitiesOf(other).filter(({ card, whose }) => !card && whose !== undefined);
  if (theirs.some((entity) => everDenoted(trace, things(entity)).length === 0))
    throw new NotUnderstood("The question names nothing that this could happen to.");
}

/** 603.3d: with nothing in the question for a trigger to target, what follows from its absence is no answer. */
export function requireTargets(trace: Trace): void {
  const isForWantOfTargets = ({ tone, rules }: Sentence): boolean =>
    tone === "did-not" &&
    rules.includes("603.3d") &&
    rules.every((rule) => /^(603\.3d|601\.2c|115\.1|109\.5)/.test(rule));
  const isAllTold = trace.draft.expected.some(
    ({ clause }) =>
      clause.word === "battlefield" && !clause.doer && entitiesOf(clause.object).some(({ count }) => count === 0),
  );
  if (!isAllTold && entriesIn(trace, trace.draft.episode).some(isForWantOfTargets))
    throw new NotUnderstood("A trigger has nothing to target, and the question may just have left that out.");
  const isForWantOfOriginal = ({ tone, rules }: Sentence): boolean => tone === "did-not" && rules[0] === "707.5";
  if (trace.draft.players.includes(ME) && trace.draft.placed.length === 1 && trace.entries.some(isForWantOfOriginal))
    throw new NotUnderstood("There is nothing to copy, and the question may just have left that out.");
}

/** A response is not shown to be possible by a target that we supplied, where the one that was told is gone by then. */
export function requireToldTarget(story: Draft, { draft, before, names }: Trace): void {
  const at = draft.steps.findLastIndex(({ cast, activate }) => cast ?? activate);
  const game = at >= story.steps.length ? before.get(at) : undefined;
  const supplied = draft.placed
    .slice(story.placed.length)
    .filter(({ entity, zone, isPlain }) => entity.key < 0 && zone === "battlefield" && isPlain);
  if (!game || supplied.length === 0) return;
  const gone = story.placed.find(
    ({ entity, zone }) =>
      zone === "battlefield" &&
      entity.key >= 0 &&
      !denoted({ game, names, draft }, things(entity)).some((id) => isObject(id) && isIn(game, id, "battlefield")) &&
      supplied.some((each) => partsOf(each.entity.qualities).some((filter) => isKnownAs(entity, filter))),
  );
  if (gone) throw new NotUnderstood(`${gone.name} has left the battlefield by then, and no other target is named.`);
}

/** "Ada targets Noor. Do they lose life?" is not answered "No" of Ada where it is so of Noor. */
export function requireClearPlayer(trace: Trace, clause: Bound): void {
  for (const role of ROLES) {
    const referent = clause[role];
    if (referent?.kind !== "players" || referent.orElse === undefined) continue;
    if (eventMatches(trace, { ...clause, [role]: player(referent.orElse) }, trace.draft.episode).length === 0) continue;
    const doubt = `It is not clear whether “they” is ${referent.names.join()} or ${referent.orElse}.`;
    // "How much damage are they dealt?" presumes that they are, so it is asked of the other.
    throw clause.amount === "asked" ? new Misfit(doubt, clause.quote) : new NotUnderstood(doubt);
  }
}

/** "Ada targets Noor. What is their life total?" is asked of the one for whom the story has changed that. */
export function requireClearHolder(
  trace: Trace | undefined,
  of: Referent | undefined,
  read: (game: Game, id: PlayerId) => unknown,
): void {
  if (!trace || of?.kind !== "players" || of.orElse === undefined) return;
  const hasChanged = (name: string): boolean =>
    trace.final.state.players.some(
      (each) => each.name === name && read(trace.before.get(0) ?? trace.final, each.id) !== read(trace.final, each.id),
    );
  if (!hasChanged(of.orElse)) return;
  const doubt = `It is not clear whether “they” is ${of.names.join()} or ${of.orElse}.`;
  throw of.names.some(hasChanged) ? new NotUnderstood(doubt) : new Misfit(doubt);
}
