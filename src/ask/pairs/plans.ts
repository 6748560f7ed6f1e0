/** The games in which the cards of a question are put to work, where the question does not say how they are. */

import type { Filter } from "../../ir/filter.ts";
import { isNumberAsked } from "../answer/facts.ts";
import { instructs } from "../answer/producers.ts";
import type { Clause, Entity, Referent } from "../meaning.ts";
import { entitiesIn, entitiesOf, things } from "../meaning.ts";
import { nodesIn, printedNodes, zonesIn } from "../stage/card-facts.ts";
import { settled } from "../stage/clock.ts";
import type { Draft } from "../stage/draft.ts";
import { placementOf } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { byItself } from "../stage/tell.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";
import { ACTIVATE, CAST } from "../verbs/casting.ts";
import { PAY_LIFE } from "../verbs/life.ts";
import { CONTROL, IS_IN } from "../verbs/states.ts";
import { ENTER } from "../verbs/zones.ts";
import { awaited, withoutCondition } from "./awaited.ts";
import { aimsFor, isUsedIn } from "./comparisons.ts";
import type { Held } from "./deeds.ts";
import { deedsOf, doing, firstTold, onlyAimed, single, slotsOf, standing } from "./deeds.ts";
import { hasKind } from "./traits.ts";
import type { Acting } from "./uses.ts";
import { waitsForOthers } from "./uses.ts";

type Bound = Clause<Referent>;

/** One card does one of its deeds. Without a user, the cards are only there. */
export interface Plan {
  readonly user?: Held;
  readonly deed?: Acting;
  /** Nothing is supplied for it to act on or to meet a condition, since the question tells how things stand. */
  readonly isAsTold: boolean;
}

/** A question, with what it supposes set apart. */
export interface Setting {
  readonly story: Draft;
  readonly clause: Bound;
  readonly supposed: readonly Bound[];
}

const isSpellCard = ({ card }: Entity): boolean => card !== undefined && !isPermanentCard(card);
const isAmong = (entity: Entity, all: readonly Entity[]): boolean => all.some(({ key }) => key === entity.key);

function heldBy(draft: Draft, entity: Entity): Held {
  return { entity: single(entity), holder: placementOf(draft, entity)?.player ?? entity.whose ?? ME };
}

/** The named cards that nothing is told to be done with, those of the question itself first. */
function idleCards({ story, clause, supposed }: Setting): Entity[] {
  const acted = supposed
    .filter(({ verb, negated }) => !negated && (verb === CAST || verb === ACTIVATE || verb === ENTER))
    .flatMap(({ object }) => entitiesOf(object));
  const all = [...entitiesIn(clause), ...supposed.flatMap(entitiesIn), ...story.placed.map(({ entity }) => entity)];
  const distinct = all.filter((each, at) => !isAmong(each, all.slice(0, at)));
  return distinct.filter((each) => each.card && each.key >= 0 && !isUsedIn(story, each) && !isAmong(each, acted));
}

export function plansFor(setting: Setting): Plan[] {
  const { story, clause, supposed } = setting;
  const idle = idleCards(setting);
  const [spell, second] = idle.filter(isSpellCard);
  if (second) return [];
  const isTold = supposed.length > 0 || story.expected.length > 1;
  const isAsTold = isTold || isNumberAsked(clause) || typeof clause.amount === "number";
  // Where something is told to happen, the question is whether that sets a trigger off.
  const isEventful = supposed.some(({ verb, negated }) => !isState(verb) && !negated) || story.steps.length > 0;
  const plans = (
    spell ? [spell] : story.steps.length > 0 ? idle.filter((each) => !placementOf(story, each)) : idle
  ).flatMap((entity) =>
    (entity.card ? deedsOf(entity.card) : []).flatMap((deed) =>
      deed.kind === "ability" && !deed.manner?.using && !(isEventful && waitsForOthers(deed))
        ? { user: heldBy(story, entity), deed, isAsTold }
        : [],
    ),
  );
  const apt = plans.filter(({ deed }) => instructs(deed.body, clause.verb));
  // "Does it attach?" is asked of what a card does by itself, if it does that, and not of its equip ability.
  const unasked = apt.filter(({ deed }) => deed.ability.kind !== "activated");
  const meant = unasked.length > 0 ? unasked : [...apt, ...plans.filter((each) => !apt.includes(each))];
  return [...(spell ? [] : [{ isAsTold }]), ...meant];
}

/** The other permanents that the question names are on the battlefield. What the deed is aimed at is left to it. */
function withBystanders(stage: Stage, draft: Draft, setting: Setting, besides: readonly Entity[]): Draft | undefined {
  return idleCards(setting)
    .filter((entity) => !isAmong(entity, besides) && !isSpellCard(entity))
    .reduce<Draft | undefined>((sofar, entity) => sofar && standing(stage, sofar, heldBy(sofar, entity)), draft);
}

/** What the question speaks of as being acted on. */
function aimIn({ clause, supposed }: Setting, { entity }: Held, deed: Acting): Entity | undefined {
  const isMade = !isState(clause.verb) && !clause.verb.roles.object?.zones;
  const spoken = [
    isMade ? undefined : clause.object,
    clause.other,
    ...supposed.map(({ verb, object }) =>
      verb === CONTROL || verb === IS_IN || verb === ACTIVATE ? undefined : object,
    ),
  ];
  const typesIn = (tree: unknown): unknown[] =>
    nodesIn(tree, (node): node is Filter<"type"> => "kind" in node && node.kind === "type").map(({ type }) => type);
  // "The land" that Path to Exile finds is not what it is aimed at.
  const isOfItsSort = ({ card, qualities }: Entity): boolean =>
    card !== undefined ||
    slotsOf(deed).some(
      ({ filter }) =>
        typesIn(filter).length === 0 ||
        hasKind(filter, "not") ||
        typesIn(qualities).every((type) => typesIn(filter).includes(type)),
    );
  const isAtObject = slotsOf(deed).some(({ filter }) => zonesIn(filter).length > 0);
  return isAtObject
    ? spoken.flatMap(entitiesOf).find((each) => each.key !== entity.key && (each.count ?? 1) === 1 && isOfItsSort(each))
    : undefined;
}

/** "If I pay 8" and "if I pay 8 life" tell what X is, for a card whose cost has one. */
function xIn(deed: Acting, { entity }: Held, { verb, word, amount }: Bound): number | undefined {
  const paid =
    verb === PAY_LIFE ? amount : verb.name === "pay" ? Number(/^\{(\d+)\}$/.exec(word ?? "")?.[1]) : undefined;
  const isInOtherCost = deed.ability.kind === "spell" && hasKind(printedNodes(entity.card, "ownAdditionalCost"), "x");
  return isInOtherCost && typeof paid === "number" && !Number.isNaN(paid) ? paid : undefined;
}

/** It is part of what the card does, or a response to that. */
function inTheCourse(stage: Stage, done: Draft, { entity }: Held, event: Bound): Draft | undefined {
  const isResponse = event.times?.some(({ kind }) => kind === "response");
  const isAgainstIt = event.verb.roles.object?.wants === "spell" && isAmong(entity, entitiesOf(event.object));
  if (isResponse || isAgainstIt)
    return firstTold(stage, done, { ...event, times: isResponse ? event.times : [{ kind: "response" }] });
  const [told] = event.times?.length ? [] : byItself(stage, done, event);
  return told;
}

/** The deed with each aim, a player first. */
function* used(
  stage: Stage,
  draft: Draft,
  user: Held,
  deed: Acting,
  aim: Entity | undefined,
  isAsTold: boolean,
): Generator<Draft> {
  const { ability } = deed;
  // 603.4: what its condition asks for may be just what the question is about.
  if (isAsTold && ability.kind === "triggered" && ability.interveningIf)
    return yield* withoutCondition(stage, draft, user, ability);
  const aims: [Draft, Referent?][] = aim
    ? [[draft, things(single(aim))]]
    : aimsFor(stage, draft, { patient: user }, deed).toReversed();
  for (const [ready, each] of aims) {
    const done = doing(stage, ready, user, deed, { aim: each, isAsTold: isAsTold || aim !== undefined });
    if (done) yield onlyAimed(done, draft);
  }
  // What it waits for may be done by either player, or by the card itself.
  const there = waitsForOthers(deed) && !aim && !isAsTold ? standing(stage, draft, user) : undefined;
  if (there) yield* [...awaited(stage, there, user.entity), ...awaited(stage, there, user.entity, user)];
}

/** The plan's games. What is supposed to happen is part of the card's use if it can be, and else comes before it. */
export function played(stage: Stage, setting: Setting, { user, deed, isAsTold }: Plan): Draft[] {
  const { story, supposed } = setting;
  const events = supposed.filter(({ verb }) => !isState(verb));
  const aim = user && deed && aimIn(setting, user, deed);
  const [set] = stage.tellAll(
    story,
    supposed.filter(({ verb }) => isState(verb)),
  );
  const ready = set && withBystanders(stage, set, setting, [user?.entity ?? [], aim ?? []].flat());
  const after = (deeds: readonly Bound[]): Draft[] => {
    const [told] = ready ? stage.tellAll(ready, deeds) : [];
    return told ? [told] : [];
  };
  if (!ready || !user || !deed) return after(events);
  const [x] = events.flatMap((each) => xIn(deed, user, each) ?? []);
  const rest = events.filter((each) => xIn(deed, user, each) === undefined);
  const acting = x === undefined ? deed : { ...deed, manner: { ...deed.manner, x } };
  const uses = (from: Draft): Draft[] => [...used(stage, from, user, acting, aim, isAsTold)];
  const within = uses(ready).flatMap((done) => {
    const whole = rest.reduce<Draft | undefined>((sofar, each) => sofar && inTheCourse(stage, sofar, user, each), done);
    return whole ? { ...whole, episode: done.episode } : [];
  });
  const mayComeFirst = (each: Bound): boolean =>
    !each.negated &&
    !isAmong(user.entity, entitiesIn(each)) &&
    (each.times ?? []).every(({ kind }) => kind === "this turn" || kind === "earlier");
  return within.length === 0 && rest.length > 0 && rest.every(mayComeFirst)
    ? after(rest).flatMap((each) => uses(settled(stage, each)))
    : within;
}
