/** One card does its deed twice: once with another card in the game, and once, as a control, without that card's text. */

import { isManaAbility } from "../../engine/mana/abilities.ts";
import { isObject, isPlayer } from "../../engine/state/ids.ts";
import type { Ability } from "../../ir/ability.ts";
import { contains } from "../../oracle/tree.ts";
import { FORCE } from "../../scenario/force.ts";
import { everDenoted } from "../answer/facts.ts";
import type { Ground } from "../answer/grounds/ground.ts";
import { toldGrounds } from "../answer/grounds/told.ts";
import { BLANKED, blanked } from "../answer/influence.ts";
import { originsOf } from "../answer/stretches.ts";
import { type Entity, entitiesOf, type NamedCard, player, type Referent, things } from "../meaning.ts";
import type { Fork } from "../play/chooser.ts";
import type { Trace } from "../play/trace.ts";
import { faceOf, zonesIn } from "../stage/card-facts.ts";
import {
  assuming,
  type Draft,
  emptyDraft,
  holdersFrom,
  opponentIn,
  type Placement,
  placementOf,
  replacing,
  startingWith,
  WHOLE_GAME,
} from "../stage/draft.ts";
import { refusalIn, type Stage } from "../stage/stage.ts";
import { supplied } from "../stage/stock.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { CHOOSE } from "../verbs/stack.ts";
import {
  cardFor,
  type Deed,
  deedsOf,
  doing,
  type Held,
  isOfArrival,
  onlyAimed,
  plainCreature,
  slotsOf,
  smallest,
  standing,
} from "./deeds.ts";
import { type Results, resultsOf } from "./results.ts";
import {
  abilitiesIn,
  admitsPlayers,
  guardsGraveyards,
  hasKind,
  hasOpenCondition,
  isAttachment,
  isConditional,
  isHarmful,
  isOwnArrival,
  triggersOf,
} from "./traits.ts";

export interface Comparison {
  readonly deed: Deed;
  readonly control: Trace;
  readonly trace: Trace;
  readonly usual: Results;
  readonly results: Results;
}

export interface Meeting {
  /** The card whose bearing is asked about. */
  readonly agent: Held;
  /** The card that does something. */
  readonly patient: Held;
  /** What that is aimed at, if the question says. */
  readonly victim?: Referent;
}

const MOST_PLAYINGS = 24;

/** What the deed may be aimed at: a permanent of the player whom it would be used on, and that player. */
export function aimsFor(
  stage: Stage,
  draft: Draft,
  { patient, victim }: Omit<Meeting, "agent">,
  deed: Deed,
  host?: Entity,
): [Draft, Referent?][] {
  const [slot] = slotsOf(deed);
  if (!slot || deed.kind !== "ability") return [[draft]];
  const isOwn = hasKind(slot.filter, "you") && !hasKind(slot.filter, "not", "opponent");
  const side = isHarmful(deed.body) && !isOwn ? opponentIn(draft, patient.holder) : patient.holder;
  const isAtPlayer = admitsPlayers(slot.filter);
  const isAtPermanent = zonesIn(slot.filter).includes("battlefield");
  if (victim && (victim.kind === "players" ? isAtPlayer : isAtPermanent)) return [[draft, victim]];
  const zone = isAtPermanent ? "battlefield" : zonesIn(slot.filter).find((each) => each === "graveyard");
  const stocked = host && isAtPermanent ? draft : supplied(stage, draft, smallest(stage, slot.filter), 1, zone, side);
  const permanent = (isAtPermanent ? host : undefined) ?? stocked.placed.at(-1)?.entity;
  const aims: [Draft, Referent][] = [];
  if (zone && permanent) aims.push([onlyAimed(stocked, draft), things(permanent)]);
  if (isAtPlayer) aims.push([draft, player(side)]);
  return aims.length > 0 ? aims : [[draft]];
}

/** The deed in each player's turn, with each aim. */
function* stagings(stage: Stage, draft: Draft, meeting: Meeting, deed: Deed, host?: Entity): Generator<Draft> {
  const { patient } = meeting;
  const isQuick =
    deed.kind === "ability" &&
    (deed.ability.kind === "activated" || faceOf(patient.entity)?.types.includes("Instant") === true);
  const isOpen = draft.steps.length === 0 && draft.game.start === undefined;
  const turns = isOpen ? holdersFrom(draft, patient.holder).slice(0, isQuick ? 2 : 1) : [];
  for (const seated of isOpen ? turns.map((name) => startingWith(draft, name)) : [draft])
    for (const [ready, aim] of aimsFor(stage, seated, meeting, deed, host)) {
      const done = isUsedIn(ready, patient.entity)
        ? ready
        : doing(stage, ready, patient, deed, { aim, victim: meeting.victim });
      if (done) yield done;
    }
}

/** The story has had it cast or activated. */
export function isUsedIn(draft: Draft, entity: Entity): boolean {
  const label = placementOf(draft, entity)?.label;
  return label !== undefined && draft.steps.some(({ cast, play, activate }) => (cast ?? play ?? activate) === label);
}

/** The agent is on the battlefield. What is attached is on the patient if it is meant for it, and else on the victim. */
function withAgent(stage: Stage, draft: Draft, { agent, patient, victim }: Meeting, deed: Deed): [Draft?, Entity?] {
  const { card } = agent.entity;
  if (!isAttachment(card) || placementOf(draft, agent.entity)) return [standing(stage, draft, agent)];
  const isOnPatient =
    isPermanentCard(cardFor(stage, patient.entity)) &&
    (agent.holder === patient.holder || isHarmful(abilitiesIn(card)));
  if (isOnPatient) {
    const ready = deed.kind === "arrival" ? undefined : standing(stage, draft, patient);
    return [ready && standing(stage, ready, agent, patient.entity)];
  }
  const [told] = entitiesOf(victim);
  const [ready, host] = told ? [draft, told] : plainCreature(stage, draft, agent.holder);
  return [standing(stage, ready, agent, host), host];
}

/** A card that names another as it enters names the patient. */
function naming(stage: Stage, draft: Draft, { agent, patient }: Meeting): Draft {
  if (!hasKind(abilitiesIn(agent.entity.card), "chooseName") || agent.entity.relatives.length > 0) return draft;
  const word = cardFor(stage, patient.entity).name;
  const told = assuming(draft, `${agent.entity.card?.name} names ${word}.`);
  return {
    ...told,
    expected: [...told.expected, { clause: { verb: CHOOSE, word }, span: WHOLE_GAME, isOnlyAim: true }],
  };
}

/** What we put in a graveyard has to get there past a card that would exile it on its way, so it is milled. */
function byWayOfLibrary(draft: Draft, agent: NamedCard, story: Draft): Draft {
  const supplied = draft.placed.filter(({ zone, entity }) => zone === "graveyard" && !placementOf(story, entity));
  if (!guardsGraveyards(agent) || supplied.length === 0) return draft;
  const mills = supplied.map(({ player: by }) => ({ effect: "Mill a card.", by }));
  const others = draft.placed.filter((each) => !supplied.includes(each));
  return {
    ...draft,
    placed: [...supplied.map((each): Placement => ({ ...each, zone: "library" })), ...others],
    steps: [...mills, ...draft.steps],
  };
}

/** The games in which the agent is cast or activated against a deed that is under way, or has been before it. */
function* opposed(stage: Stage, done: Draft, { agent, patient }: Meeting): Generator<Draft> {
  const { entity } = agent;
  if (!entity.card || isUsedIn(done, entity)) return;
  for (const deed of deedsOf(entity.card)) {
    if (deed.kind !== "ability") continue;
    const { ability } = deed;
    const isOnArrival = ability.kind === "triggered" && isOwnArrival(ability.event) && !placementOf(done, entity);
    if (hasKind(deed.body, "attach")) continue;
    if (ability.kind === "activated" ? isManaAbility(ability) : ability.kind !== "spell" && !isOnArrival) continue;
    const isAtStack = zonesIn(slotsOf(deed)).includes("stack");
    const aim: Referent | undefined =
      isAtStack && hasKind(slotsOf(deed), "spell") && isHarmful(deed.body) ? things(patient.entity) : undefined;
    const response = doing(stage, done, agent, deed, { aim, isResponse: true });
    // A spell that can't be aimed at it leaves it as it is.
    if (response || isAtStack) yield response ?? done;
    if (isAtStack || (slotsOf(deed).length > 0 && response)) continue;
    const start = { ...done, steps: [], expected: [], episode: { from: 0 }, departures: new Map() };
    const earlier = doing(stage, start, agent, deed);
    if (earlier && earlier.players[0] === done.players[0])
      yield assuming(
        { ...earlier, steps: [...earlier.steps, { resolve: "all" }, ...done.steps] },
        `${entity.card.name} has resolved first.`,
      );
  }
}

/** 118.12 */
export const isPayment = ({ about }: Fork): boolean => about.startsWith("whether to pay");

/** A deed that is refused is a playing too. */
function playingsOf(stage: Stage, draft: Draft, control: Trace, chooser: string | undefined): readonly Trace[] {
  const isTax = (fork: Fork): boolean => isPayment(fork) && !control.forks.some(isPayment);
  const trace = stage.trace(draft);
  if (!trace?.isWhole) return trace && refusalIn(trace) ? [trace] : [];
  // The other player does not help by choosing badly, but may be unable to pay what is asked of them.
  const isOwnChoice = ({ forks }: Trace): boolean =>
    forks.every(
      (fork) => fork.taken === 0 || fork.isTold || isTax(fork) || (fork.player === chooser && !fork.isChance),
    );
  const isVaried = chooser !== undefined || trace.forks.some(isTax);
  return isVaried ? stage.variations(draft, { all: true, most: MOST_PLAYINGS }).traces.filter(isOwnChoice) : [trace];
}

/** None if the deed could not be staged. */
export function* comparisons(stage: Stage, draft: Draft, meeting: Meeting, deed: Deed): Generator<Comparison> {
  const { agent, patient } = meeting;
  function* compared(plain: Draft, changed: Draft, all: boolean): Generator<Comparison> {
    const control = stage.trace(plain);
    const besides = entitiesOf(meeting.victim).some(({ key }) => key === agent.entity.key) ? undefined : agent.entity;
    const usual = control && resultsOf(control, patient.entity, deed, besides);
    if (!control?.isWhole || !usual?.size) return;
    for (const trace of playingsOf(stage, changed, control, all ? agent.holder : undefined))
      yield { deed, control, usual, trace, results: resultsOf(trace, patient.entity, deed, besides) };
  }
  const card = cardFor(stage, agent.entity);
  const isTold = placementOf(draft, agent.entity) !== undefined;
  const [there, host] = isTold || isPermanentCard(card) ? withAgent(stage, draft, meeting, deed) : [];
  const own = there && placementOf(there, agent.entity);
  for (const plain of there && own ? stagings(stage, blanked(there, own), meeting, deed, host) : []) {
    const restored = replacing(
      { ...plain, steps: [...(there?.steps ?? []), ...plain.steps.slice(there?.steps.length)] },
      agent.entity,
      () => own ?? {},
    );
    const passive = byWayOfLibrary(naming(stage, onlyAimed(restored, emptyDraft([])), meeting), card, draft);
    yield* compared(plain, passive, false);
    if (stage.trace(passive)?.isWhole)
      for (const active of opposed(stage, passive, meeting)) yield* compared(plain, active, true);
  }
  if (isTold || isAttachment(card) || (own && !triggersOf(card).some(({ event }) => isOwnArrival(event)))) return;
  for (const plain of stagings(stage, draft, meeting, deed))
    for (const active of opposed(stage, onlyAimed(plain, draft), meeting)) yield* compared(plain, active, true);
}

/** What the engine says in the one playing and not in the other, the most telling first. */
export function differences({ trace, control }: Comparison, agent: Entity): Ground[] {
  const refusal = refusalIn(trace);
  if (refusal) return [{ ...refusal, force: "deciding", about: [] }];
  const usual = new Set(control.entries.map(({ text }) => text.replaceAll(BLANKED, "")));
  const own = originsOf(trace, everDenoted(trace, things(agent)));
  const weightOf = ({ force, about }: Ground): number =>
    FORCE[force] + 3 * Number([...originsOf(trace, about)].some((id) => own.has(id)));
  // What becomes of the agent itself, as by rebound, says nothing of the other card.
  const isOfAgentAlone = ({ about, isIdle }: Ground): boolean =>
    isUsedIn(trace.draft, agent) &&
    !isIdle &&
    about.length > 0 &&
    about.every((id) => isPlayer(id) || [...originsOf(trace, [id])].every((each) => own.has(each))) &&
    about.some(isObject);
  return toldGrounds(trace)
    .filter((ground) => !usual.has(ground.text))
    .map((ground): Ground => (isOfAgentAlone(ground) && !ground.isNegative ? { ...ground, force: "story" } : ground))
    .sort((a, b) => weightOf(b) - weightOf(a));
}

/** Whether the plain games show all that the card can do. What the question tells of it is taken to settle that. */
export function isPlainlyTried(stage: Stage, draft: Draft, entity: Entity): boolean {
  const abilities = abilitiesIn(cardFor(stage, entity));
  const isSettled = entity.relatives.length > 0 || hasKind(abilities, "chooseName") || isUsedIn(draft, entity);
  // Only what can hold another card back bears on it.
  const isOwnGain = (each: Ability): boolean =>
    each.kind === "static"
      ? isOfArrival(each)
      : !isHarmful(each) && !hasKind(each, "continuous", "raiseShield", "move", "phaseOut");
  const isOpen = (each: Ability): boolean =>
    each.kind === "spell"
      ? contains(
          each,
          (node) => node.kind === "if" && hasOpenCondition(node) && (isHarmful(node) || hasKind(node, "continuous")),
        )
      : isConditional(each);
  return isSettled || abilities.every((each) => isOwnGain(each) || !isOpen(each));
}
