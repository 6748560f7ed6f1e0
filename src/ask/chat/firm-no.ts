/**
 * A "no" to whether something happens is also what a story that was misread would give. So it is given only with a
 * reason that bears on it, and not where the thing does happen and only a loose word keeps it from being seen.
 */

import type { EventKind, GameEvent } from "../../engine/events/event.ts";
import { isObject, isPlayer } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { contains } from "../../oracle/tree.ts";
import type { Reason } from "../../scenario/result.ts";
import { groundsPicked } from "../answer/because.ts";
import { factFinding } from "../answer/consequences.ts";
import { everDenoted } from "../answer/facts.ts";
import type { Conclusion, Finding } from "../answer/finding.ts";
import { saysText } from "../answer/grounds/card-text.ts";
import type { Ground } from "../answer/grounds/ground.ts";
import { blanked } from "../answer/influence.ts";
import { despite, supposedTrace } from "../answer/playings.ts";
import { type Producer, producersOf } from "../answer/producers.ts";
import { said } from "../answer/say.ts";
import { eventsIn, originsOf } from "../answer/stretches.ts";
import { withOtherPermanents } from "../answer/unknowns.ts";
import { type Clause, entitiesIn, entitiesOf, player, playersOf, type Referent, ROLES, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { wordsOf } from "../pairs/stopping.ts";
import { hasKind } from "../pairs/traits.ts";
import { eventMatches } from "../play/match.ts";
import { scenesIn, type Trace } from "../play/trace.ts";
import { targetSlotsIn, zonesIn } from "../stage/card-facts.ts";
import { opponentIn, placementOf } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";
import { COUNTER } from "../verbs/countering.ts";
import { DAMAGE } from "../verbs/life.ts";
import { MOVE } from "../verbs/zones.ts";

type Bound = Clause<Referent>;

const isPermanent = (source: Referent | undefined): boolean =>
  source?.kind === "things" && entitiesOf(source).some(({ card }) => !card || isPermanentCard(card));

/** A player says that a card does what it only lets happen, and counts over several actions without saying so. */
function requireNotLoose(stage: Stage, { trace }: Finding, clause: Bound): void {
  const isSeen = (changes: Partial<Bound>): boolean => {
    const { verdict, value } = factFinding(stage, trace, { ...clause, ...changes, negated: false });
    return Boolean(verdict ?? value);
  };
  const isCounted =
    typeof (clause.amount ?? clause.repeats) === "number" ||
    entitiesOf(clause.object).some(({ count = 1 }) => count > 1);
  if (isCounted && !clause.times?.length && isSeen({ times: [{ kind: "in total" }] }))
    throw new NotUnderstood("It is not clear whether that is asked of the last action, or of them all together.");
  // "It" may have been taken for the wrong one, where that does happen to another card of the story.
  const { object } = clause;
  const others = trace.draft.placed.filter(
    ({ entity }) => entity.key >= 0 && !entitiesIn(clause).some(({ key }) => key === entity.key),
  );
  const isMistakable =
    object?.kind === "things" && object.isPronoun && !/^(die|kill|destroy|move|exile|leave)$/.test(clause.verb.name);
  if (
    isMistakable &&
    others.some(({ entity }) => (entity.card ?? !isPermanent(object)) && isSeen({ object: things(entity) }))
  )
    throw new NotUnderstood("It is not clear which card “it” is.");
  const { doer, means, times = [] } = clause;
  if (
    doer?.kind === "things" &&
    doer.isPronoun &&
    others.some(({ entity }) => entity.card && isSeen({ doer: things(entity) }))
  )
    throw new NotUnderstood("It is not clear which card “it” is.");
  const causeless = { doer: doer?.kind === "players" ? doer : undefined, means: undefined };
  if ((isPermanent(doer) || isPermanent(means)) && isSeen(causeless))
    throw new NotUnderstood("That happens, but it is not clear that it is that card's doing.");
  // "They attack with it. Do they get the tokens if I cast Fog?" They have got them already. And in "if I fetch
  // on their turn", the turn may be that of the fetching.
  const isSupposed =
    times[0]?.kind === "as" &&
    times.every(({ kind }) => kind === "as" || kind === "turn") &&
    !clause.isAgain &&
    !("stacks" in clause.verb);
  if (
    isSupposed &&
    eventMatches(trace, clause, { from: 0 }).length > 0 &&
    eventMatches(trace, clause, trace.draft.episode).length === 0
  )
    throw new NotUnderstood("That happens earlier in the story, and it is not clear which part is asked about.");
}

/** It happens to another player, or in another amount. */
function whatHappensInstead(trace: Trace, { verb, object, word }: Bound): Reason[] {
  const isMove = verb.name === "move";
  const isParticular = isMove || entitiesOf(object).some(({ card, isGiven }) => card ?? isGiven);
  const loose = { verb: isMove ? MOVE : verb, word, object: isParticular ? object : undefined };
  const matches = verb.name === "trigger" ? [] : eventMatches(trace, loose, trace.draft.episode);
  return matches.length > 0
    ? [{ text: said(loose, matches), rules: isMove ? ["400.3"] : [verb.rule ?? []].flat() }]
    : [];
}

/** A control: it does happen in the same story once one of the named permanents has no text. */
function whatHinders(stage: Stage, { draft, departures }: Trace, clause: Bound): Reason[] {
  return draft.placed.flatMap((each) => {
    const control =
      each.entity.card && each.zone === "battlefield"
        ? stage.trace(blanked({ ...draft, departures }, each))
        : undefined;
    const isSeen = control?.isWhole && eventMatches(control, clause, draft.episode).length > 0;
    return isSeen ? wordsOf(stage, each.entity) : [];
  });
}

/** 115.10a: that a card is not targeted is no reason why it does not trigger. */
const isOfTargeting = ([rule]: Reason["rules"]): boolean => rule === "115.10a";

function whatIsCountered(trace: Trace, producers: readonly Producer[]): Reason[] {
  const clause = { verb: COUNTER, object: things(...producers.map(({ entity }) => entity)) };
  const matches = eventMatches(trace, clause, { from: 0 });
  return matches.length > 0 ? [{ text: said(clause, matches), rules: ["701.6a"] }] : [];
}

/** Whether a player could take that event for the one that the pattern describes. */
function isAkin(event: GameEvent, pattern: Pattern): boolean {
  const isMove = (is: (move: GameEvent<"move">) => boolean): boolean => event.kind === "move" && is(event);
  const enters = isMove(({ to }) => to === "battlefield");
  const is = (...kinds: readonly EventKind[]): boolean => kinds.includes(event.kind);
  if (hasKind(pattern, "enters") && (enters || is("cast", "phaseIn", "turnFaceUp", "transform", "controlChange")))
    return true;
  if (
    hasKind(pattern, "moves") &&
    (isMove(({ from, to }) => from !== "stack" && to !== "stack") || is("phaseOut", "regenerate"))
  )
    return true;
  if (hasKind(pattern, "casts", "playsLand") && (enters || is("cast", "playLand", "copied", "activate"))) return true;
  if (hasKind(pattern, "attacks", "blocks", "damage") && is("attack", "damage", "loseLife")) return true;
  if (
    event.kind === "stepBegins" &&
    contains(pattern, ({ kind, step }) => kind === "stepBegins" && step === event.step)
  )
    return true;
  if (hasKind(pattern, "draws") && isMove(({ from }) => from === "library")) return true;
  return hasKind(pattern, "gainsLife", "losesLife") && is("damage", "gainLife", "loseLife");
}

/** Something like what one of them waits for did happen. */
function whatIsAwaited(trace: Trace, producers: readonly Producer[]): Reason[] {
  const events = scenesIn(trace, { from: 0 }).flatMap(({ notice }) =>
    notice.kind === "events" ? notice.moment.events : [],
  );
  const near = producers.findLast(
    ({ ability }) => ability.kind === "triggered" && events.some((event) => isAkin(event, ability.event)),
  );
  const label = near && placementOf(trace.draft, near.entity)?.label;
  const casts = trace.draft.steps.flatMap(({ cast }) => cast ?? []);
  if (
    near &&
    casts.length === 1 &&
    casts[0] === label &&
    hasKind(near.ability, "casts") &&
    !hasKind(near.ability, "enters")
  )
    return [
      {
        text: `That ability works only on the battlefield, and ${near.card.name} is not there yet as it is cast.`,
        rules: ["113.6"],
      },
    ];
  return near
    ? [{ text: `That is not what it waits for. ${saysText(near.card.name, near.ability)}`, rules: ["603.2"] }]
    : [];
}

/** "It is blocked. How much do I take?" is not answered "none" where it is the other player who does, and no side is told. */
export function requireSidesTold({ finding }: Conclusion, statements: readonly Bound[]): void {
  const { clause, trace, scenes } = finding;
  if (!clause || scenes.length > 0 || isState(clause.verb) || trace.draft.steps.length === 0) return;
  const told = [...statements, ...(clause.times ?? []).flatMap((time) => ("clause" in time ? time.clause : []))];
  const isSided = (each: Bound): boolean =>
    ROLES.some((role) => playersOf(each[role]).length > 0) || entitiesIn(each).some(({ whose }) => whose !== undefined);
  const role = ROLES.find((each) => playersOf(clause[each]).length === 1);
  if (!role || told.length === 0 || told.some(isSided) || !trace.draft.players.includes(ME)) return;
  const other = player(opponentIn(trace.draft, playersOf(clause[role])[0] ?? ME));
  if (eventMatches(trace, { ...clause, [role]: other }, trace.draft.episode).length > 0)
    throw new NotUnderstood("It is not said whose cards those are.");
}

/** A general question can be staged so barely that the game never comes to its point. The rules answer it better. */
export function requireSomethingTried({ finding }: Conclusion, clause: Bound, isCan: boolean): void {
  const { trace, verdict } = finding;
  const { players, placed } = trace.draft;
  const hasNothingToCopy = placed.length === 1 && trace.entries.some(({ rules }) => rules.includes("707.5"));
  const isOfAnyLoyaltyAbility =
    clause.verb.name === "stop" &&
    clause.object?.kind === "ability" &&
    entitiesIn({ verb: clause.verb, object: clause.object }).every(
      ({ card }) => card?.name.startsWith("Plain ") && card.printed.loyalty !== undefined,
    );
  const isLeftUnfound = isCan && clause.negated && clause.verb.name === "find";
  if (players.includes(ME) && (isLeftUnfound || (verdict === false && (hasNothingToCopy || isOfAnyLoyaltyAbility))))
    throw new NotUnderstood("No game was found that shows this.");
}

/** 603.4: "if an opponent controls more lands than you" is false in any game that is as bare as ours. */
function requireConditionsTold({ draft, entries }: Trace): void {
  const told = draft.expected.filter(({ clause, isOnlyAim }) => isState(clause.verb) && !isOnlyAim);
  const isOpen = ({ idle, rules }: Trace["entries"][number]): boolean =>
    rules.includes("603.4") &&
    idle?.ability?.kind === "triggered" &&
    hasKind(idle.ability.interveningIf, "count", "occurred");
  if (told.length <= 1 && draft.steps.filter(({ by }) => by).length <= 1 && entries.some(isOpen))
    throw new NotUnderstood("That depends on a condition of which the question says nothing.");
}

/**
 * The conclusion, with its reason if that had to be looked for. Throws if it is a "no" that has none. With `isControlled`,
 * it has been seen to happen in a control already. With `isOfDuty`, it was asked whether it must happen.
 */
export function firmly(stage: Stage, conclusion: Conclusion, isControlled: boolean, isOfDuty: boolean): Conclusion {
  const { finding, outcomes } = conclusion;
  const { clause, trace, verdict, value, focus } = finding;
  if (outcomes.length > 0 || !trace.draft.players.includes(ME)) return conclusion;
  if (verdict === false || value === 0) requireConditionsTold(trace);
  const isAbsent = clause && (verdict === Boolean(clause.negated) || value === 0);
  if (!isAbsent || finding.reasons.length > 0 || isState(clause.verb) || clause.verb.answers) return conclusion;
  const declined = trace.forks.find(({ about, answer }) => about.startsWith("whether to ") && answer === "no");
  if (isOfDuty && declined)
    return {
      ...conclusion,
      finding: { ...finding, reasons: [{ text: `${declined.player} chooses ${declined.about}.`, rules: ["608.2d"] }] },
    };
  requireNotLoose(stage, finding, clause);
  const grounds = groundsPicked(stage, finding);
  const because = (reasons: readonly Reason[]): Conclusion | undefined =>
    reasons.length > 0 ? { ...conclusion, finding: { ...finding, reasons } } : undefined;
  const isOfAmount = typeof clause.amount === "number" && !clause.negated;
  const otherwise = isOfAmount ? whatHappensInstead(trace, { ...clause, amount: undefined }) : [];
  if (otherwise.length > 0 && eventMatches(trace, { ...clause, amount: undefined }, trace.draft.episode).length > 0)
    return { ...conclusion, finding: { ...finding, reasons: otherwise } };
  // An ability that nobody activates, such as cycling, is not what is asked about where the card has a trigger for it.
  const possible = producersOf(trace, clause);
  const isUnused = ({ ability }: Producer): boolean =>
    ability.kind === "activated" && trace.draft.steps.every(({ activate }) => activate === undefined);
  const producers = possible.every(isUnused) ? possible : possible.filter((each) => !isUnused(each));
  const hasRun = ({ ability }: Producer): boolean =>
    ability.kind !== "triggered" ||
    trace.scenes.some(({ notice }) => notice.kind === "triggered" && notice.triggered.ability.text === ability.text);
  const hasTargeted = trace.scenes.some((scene) =>
    eventsIn(scene, "target").some(
      ({ target }) => isObject(target) && objectOf(scene.game, target).zone === "battlefield",
    ),
  );
  if (
    !hasTargeted &&
    producers.some(
      (each) =>
        each.ability.kind === "triggered" &&
        hasRun(each) &&
        zonesIn(targetSlotsIn(each.ability)).join() === "battlefield",
    )
  )
    throw new NotUnderstood("A trigger has nothing to target, and the question may just have left that out.");
  const isActed = trace.draft.steps.length > 0;
  const telling = grounds.filter(({ force, isUnprovoked }) => force !== "story" && !isUnprovoked);
  let firm: Conclusion | undefined;
  if (producers.length > 0 && !producers.some(hasRun)) {
    // Only a trigger could have done it, so the reason is why that did not trigger.
    const own = originsOf(trace, everDenoted(trace, things(...producers.map(({ entity }) => entity))));
    const isOfProducer = ({ isNegative, about, rules }: Ground): boolean =>
      isNegative === true && !isOfTargeting(rules) && [...originsOf(trace, about)].some((id) => own.has(id));
    const [last] = producers
      .slice(-1)
      .map(({ card, ability }) => ({ text: saysText(card.name, ability), rules: ["603.2"] }));
    firm = telling.some(isOfProducer)
      ? conclusion
      : (because(whatHinders(stage, trace, clause)) ??
        because(whatIsAwaited(trace, producers)) ??
        because(whatIsCountered(trace, producers)) ??
        because(isControlled && last ? [last] : []));
  } else {
    const hasDamage = eventMatches(trace, { verb: DAMAGE }, { from: 0 }).length > 0;
    // No card of the story says anything of the kind, so a card that was meant may have been taken for a verb.
    const isUnfounded =
      producers.length === 0 && !hasDamage && /^(gain life|lose life|draw|create)$/.test(clause.verb.name);
    // What was done to it, and was not enough, is reason enough.
    const isStruck =
      isActed &&
      !isUnfounded &&
      grounds.some(({ about, at }) => at !== undefined && about.some((id) => focus.includes(id) || isPlayer(id)));
    firm =
      !isUnfounded && telling.some(({ isIdle, at }) => !isIdle || at !== undefined || isActed)
        ? conclusion
        : (because(whatHappensInstead(trace, clause)) ??
          because(whatIsCountered(trace, producers)) ??
          because(whatHinders(stage, trace, clause)) ??
          (isStruck ? conclusion : undefined));
    const isOfAnyone =
      producers.length > 0 &&
      [clause.object, clause.other].flatMap(entitiesOf).every((each) => !placementOf(trace.draft, each));
    if (firm && isOfAnyone && /^(sacrifice|destroy|kill|die|exile|deal damage|put counters)$/.test(clause.verb.name))
      return despite(firm, [withOtherPermanents(stage, trace.draft)], (other) => {
        const played = supposedTrace(stage, other);
        return played && eventMatches(played, clause, other.episode).length > 0
          ? factFinding(stage, played, clause)
          : undefined;
      });
  }
  if (firm) return firm;
  throw new NotUnderstood(
    "That does not happen in the game as it was read, but no rule or ability was found to be why.",
  );
}
