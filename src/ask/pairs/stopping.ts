/** Answers "does X stop Y?", "does X double Y?" and "does X affect Y?" by comparing Y's deeds with X and without it. */

import { listed } from "../../engine/characteristics/words/names.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import { manaCostText } from "../../ir/mana-cost.ts";
import type { Pattern } from "../../ir/pattern.ts";
import type { Static } from "../../ir/static.ts";
import { canonical } from "../../oracle/tree.ts";
import type { Reason } from "../../scenario/result.ts";
import { supposed } from "../answer/can.ts";
import { conclude } from "../answer/conclude.ts";
import { everDenoted } from "../answer/facts.ts";
import { type Conclusion, settledBy } from "../answer/finding.ts";
import { saysText } from "../answer/grounds/card-text.ts";
import { blanked, portrait } from "../answer/influence.ts";
import { first } from "../answer/playings.ts";
import { whyNotOnStack } from "../answer/responses.ts";
import { actorOf, type Clause, type Entity, entitiesOf, playersOf, type Referent, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted, isEntity } from "../play/denote.ts";
import type { Trace } from "../play/trace.ts";
import { faceOf, targetSlotsIn, zonesIn } from "../stage/card-facts.ts";
import { settled } from "../stage/clock.ts";
import { type Draft, opponentIn, placementOf, startingWith, withGame } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import {
  type Comparison,
  comparisons,
  differences,
  isPayment,
  isPlainlyTried,
  isUsedIn,
  type Meeting,
} from "./comparisons.ts";
import {
  cardFor,
  type Deed,
  deedsOf,
  doing,
  isOfArrival,
  onlyAimed,
  SMALL,
  single,
  slotsOf,
  sortsIn,
  standing,
} from "./deeds.ts";
import { onlyEntity, sidesOf } from "./holders.ts";
import { isInFull, RESOLVES, type Results, sortOf, TRIGGERS } from "./results.ts";
import { abilitiesIn, actsOnlyAtTheStart, admitsPlayers, hasKind, isAgainstOpponents, isAttachment } from "./traits.ts";
import { fitted, usesOf } from "./uses.ts";

type Bound = Clause<Referent>;

const UNTOLD = "What difference that makes could not be told.";
/** Where a deed has such results, they are what it is played for. */
const MAIN_RESULTS = ["remove", "enter"];

interface Tried {
  readonly deed: Deed;
  readonly all: readonly Comparison[];
}

/** The deeds that the words are about. The clause's word, if any, is the one sort of result that counts. */
function deedsMeant(stage: Stage, { object, word, negated, manner }: Bound, entity: Entity): Deed[] {
  const all = deedsOf(cardFor(stage, entity)).filter(
    (deed) => !manner || (deed.kind === "ability" && deed.manner?.using === manner.using),
  );
  // What "gets around" a card does so once it is on the battlefield.
  if (negated && object?.kind !== "ability" && all.some(({ kind }) => kind === "ability"))
    return all.filter(({ kind }) => kind !== "arrival");
  if (object?.kind !== "ability") return word === undefined ? all : all.filter(({ kind }) => kind !== "standing");
  const { sort, word: said, place, chapter } = object.which;
  if (place ?? chapter) throw new NotUnderstood("It is not clear which ability is meant.");
  return all.filter((deed) => {
    if (!("ability" in deed)) return false;
    const { ability } = deed;
    const isOfSort =
      sort === "mana"
        ? ability.kind === "activated" && isManaAbility(ability)
        : sort === undefined || ability.kind === (sort === "loyalty" ? "activated" : sort);
    return (
      isOfSort &&
      ability.text
        .toLowerCase()
        .replaceAll("−", "-")
        .includes(said ?? "")
    );
  });
}

function tried(
  stage: Stage,
  draft: Draft,
  clause: Bound,
  meeting: Meeting,
  isEnough: (one: Comparison) => boolean,
): Tried[] {
  const only = (results: Results): Results =>
    new Map([...results].filter(([key]) => clause.word === undefined || clause.word.split(" ").includes(sortOf(key))));
  // Of a spell with modes, only those that act on creatures threaten one.
  const threatens = (deed: Deed): boolean =>
    meeting.victim?.kind !== "things" ||
    deed.kind !== "ability" ||
    deed.manner === undefined ||
    [...slotsOf(deed), ...sortsIn(deed)].some(
      ({ filter }) =>
        admitsPlayers(filter) ||
        (fitted([], filter).every((part) => part.kind !== "type" || part.type === "Creature") &&
          zonesIn(filter).includes("battlefield")),
    );
  const deeds = deedsMeant(stage, clause, meeting.patient.entity)
    .filter(threatens)
    .map((deed) => {
      const all: Comparison[] = [];
      for (const each of comparisons(stage, draft, meeting, deed)) {
        const narrowed = { ...each, usual: only(each.usual), results: only(each.results) };
        if (narrowed.usual.size > 0) all.push(narrowed);
        if (narrowed.usual.size > 0 && isEnough(narrowed)) break;
      }
      return { deed, all };
    });
  const isIdle = ({ deed, all }: Tried): boolean =>
    all.length === 0 &&
    (clause.word !== undefined ||
      (deed.kind === "arrival" &&
        (meeting.patient.entity.card !== undefined || placementOf(draft, meeting.patient.entity) !== undefined)) ||
      isUsedIn(draft, meeting.patient.entity));
  return deeds.filter((each) => !isIdle(each));
}

function findingOf(
  { trace }: Comparison,
  { agent, patient }: Meeting,
  reasons: readonly Reason[],
  verdict?: boolean,
  text?: string,
): Conclusion {
  const focus = everDenoted(trace, things(agent.entity, patient.entity));
  const told = reasons.slice(0, 3).map(({ text: said, rules }) => ({ text: said, rules }));
  return settledBy({ trace, key: text ?? `${verdict}`, verdict, text, focus, scenes: [], reasons: told });
}

/** The engine's own account of the difference. A difference that it says nothing of is not trusted. */
function reasonsWhy(stage: Stage, one: Comparison, { agent }: Meeting): Reason[] {
  const all = differences(one, agent.entity);
  const isSilenced = one.usual.has(RESOLVES) && !one.results.has(RESOLVES);
  const reasons = isSilenced ? all : all.filter(({ isIdle }) => !isIdle);
  if (reasons.length === 0) throw new NotUnderstood(UNTOLD);
  const { name } = cardFor(stage, agent.entity);
  return reasons.some(({ text }) => text.includes(name)) ? reasons : [...reasons, ...wordsOf(stage, agent.entity)];
}

export function wordsOf(stage: Stage, entity: Entity): Reason[] {
  const card = cardFor(stage, entity);
  const all = faceOf({ card })?.abilities ?? [];
  const own = all.filter((each) => each.kind !== "keyword" && !(each.kind === "static" && isOfArrival(each)));
  const statics = own.filter((each) => each.kind === "static");
  const text = [statics, own, all]
    .find(({ length }) => length > 0)
    ?.map((each) => each.text)
    .join(" ");
  return text === undefined
    ? []
    : [{ text: saysText(card.name, { text }), rules: [statics.length > 0 ? "604.1" : "113.1"] }];
}

const NO_SPELL: Reason = {
  text: "An ability is not a spell, so what counters only spells can't counter it.",
  rules: ["113.9"],
};

/** "No" is given only where each deed was tried in full, against all that the other card does. */
function noDifference(
  stage: Stage,
  draft: Draft,
  clause: Bound,
  meeting: Meeting,
  deeds: readonly Tried[],
): Conclusion {
  const { agent, patient } = meeting;
  const printed = faceOf({ card: cardFor(stage, patient.entity) })?.abilities ?? [];
  // A card that only keeps abilities from triggering, being activated or targeting has no hold on what they go on to do.
  const isBlind =
    deeds.every(({ deed, all }) => all.length > 0 && deed.kind !== "standing") &&
    abilitiesIn(cardFor(stage, agent.entity)).every(actsOnlyAtTheStart);
  const isTried = ({ deed, all }: Tried): boolean =>
    isBlind ||
    (meeting.victim !== undefined && deed.kind === "ability" && deed.manner !== undefined && all.length > 0) ||
    clause.word !== undefined ||
    all.some(({ usual }) => isInFull(deed, usual)) ||
    ("ability" in deed && !printed.includes(deed.ability) && clause.object?.kind !== "ability");
  const all = deeds.flatMap((each) => each.all);
  const [one] = all;
  const [mine, theirs] = [agent, patient].map(({ entity }) => cardFor(stage, entity).name);
  if (!one) throw new NotUnderstood(`No game was found in which ${theirs} and ${mine} could be tried together.`);
  // A plain Aura or instant does nothing, so it shows only whether it can be cast and can enter.
  const isBlank = !patient.entity.card && deeds.every(({ deed }) => deed.kind === "arrival");
  const own = abilitiesIn(cardFor(stage, agent.entity));
  const onlyModifies =
    own.length > 0 &&
    own.every((each) => each.kind === "static" && each.effects.every(({ kind }) => kind === "modify"));
  const mindsArrivals =
    hasKind(own, "casts", "enters", "creates", "counter") || (onlyModifies && clause.verb.name === "bear on");
  if (!deeds.every(isTried) || (isBlank && !mindsArrivals))
    throw new NotUnderstood(`Not all that ${theirs} does could be tried against ${mine}.`);
  if (!isPlainlyTried(stage, draft, agent.entity))
    throw new NotUnderstood(`What ${mine} does depends on more than the question says.`);
  const unstacked =
    isUsedIn(one.trace.draft, agent.entity) || !hasKind(abilitiesIn(agent.entity.card), "counter")
      ? undefined
      : whyNotOnStack(one.trace);
  const misses = unstacked
    ? [unstacked]
    : differences(one, agent.entity).filter(
        ({ force, text, rules, basisOf }) =>
          force !== "story" &&
          !basisOf &&
          !/^(608\.2c|704\.5m)$/.test(rules[0] ?? "") &&
          (text.includes(`${mine}`) || force === "deciding"),
      );
  const words = wordsOf(stage, agent.entity);
  const same = { text: `${theirs} does the same with ${mine} as without it.`, rules: words[0]?.rules ?? [] };
  const countersOnlySpells =
    hasKind(abilitiesIn(agent.entity.card), "counter") && !hasKind(abilitiesIn(agent.entity.card), "ability");
  const isOfAbility = clause.object?.kind === "ability" && countersOnlySpells;
  const [miss] = isOfAbility && misses.length === 0 ? [NO_SPELL] : misses;
  return findingOf(
    one,
    meeting,
    miss ? [miss, same, ...words] : [{ ...same, text: `${same.text} ${words[0]?.text ?? ""}`.trim() }],
    false,
  );
}

const lacking = ({ usual, results }: Comparison): string[] =>
  [...usual].flatMap(([key, amount]) => ((results.get(key) ?? 0) < amount ? key : []));

function isStopped({ usual, results, trace }: Comparison, { agent }: Meeting): boolean {
  if (usual.has(RESOLVES) && !results.has(RESOLVES)) return true;
  const all = [...usual.keys()].filter((key) => key !== RESOLVES && key !== TRIGGERS);
  const main = all.filter((key) => MAIN_RESULTS.includes(sortOf(key)));
  // A player who saves their own permanents has stopped a spell that would have taken everyone's.
  const seat = trace.draft.players.indexOf(agent.holder);
  const meant = [main.filter((key) => key === `remove ${seat}`), main, all].find(({ length }) => length > 0);
  return meant?.every((key) => !results.has(key)) ?? false;
}

function meetingOf(stage: Stage, told: Draft, asked: Bound, areOpposed: boolean): [Draft, Bound, Meeting] {
  const [supposing, timed] = supposed(stage, told, asked);
  const [turn] =
    timed.times?.length === 1
      ? timed.times.flatMap((time) => (time.kind === "turn" && !time.next ? playersOf(time.whose) : []))
      : [];
  const isSeated = turn !== undefined && supposing.steps.length === 0;
  const then = isSeated ? withGame(startingWith(supposing, turn), { start: "turn 1 main1" }) : supposing;
  const clause = isSeated ? { ...timed, times: undefined } : timed;
  if (clause.times?.length || clause.details || clause.purposes || clause.sequels || clause.means)
    throw new NotUnderstood("That question about two cards is not understood.");
  const sides = sidesOf(then, clause, areOpposed);
  const [said] = entitiesOf(clause.other);
  // A creature that has nothing but keywords guards nothing but itself.
  const { types = [], abilities = [] } = faceOf(sides.agent.entity) ?? {};
  const guardsItself =
    areOpposed &&
    types.includes("Creature") &&
    abilities.every(
      (each) =>
        each.kind === "keyword" || (hasKind(each, "regenerate", "raiseShield") && targetSlotsIn(each).length === 0),
    );
  if (playersOf(clause.other).some((name) => name !== sides.agent.holder))
    throw new NotUnderstood("It is not clear who or what is to be protected.");
  if (!clause.other && guardsItself) return [then, clause, { ...sides, victim: things(sides.agent.entity) }];
  if (said?.key === sides.agent.entity.key) return [then, clause, { ...sides, victim: things(sides.agent.entity) }];
  if (!said) return [then, clause, { ...sides, victim: clause.other }];
  // The smallest creature, which a spell is sure to kill if nothing stops it.
  const entity = said.card ? said : { ...single(said), qualities: [...said.qualities, ...SMALL] };
  const ready = standing(stage, then, { entity, holder: said.whose ?? sides.agent.holder });
  if (!ready) throw new NotUnderstood(UNTOLD);
  return [ready, clause, { ...sides, victim: things(entity) }];
}

export function stopAnswer(stage: Stage, told: Draft, asked: Bound): Conclusion {
  const [draft, clause, meeting] = meetingOf(stage, told, asked, true);
  const stops = (one: Comparison): boolean => isStopped(one, meeting);
  const deeds = tried(stage, draft, clause, meeting, stops);
  const stopped = deeds.flatMap(({ all }) => all.find(stops) ?? []);
  const others = deeds.filter(({ deed, all }) => deed.kind !== "arrival" && !all.some(stops));
  const [one] = stopped;
  if (one) {
    const why = reasonsWhy(stage, one, meeting);
    const payment = one.control.forks.some(isPayment) ? undefined : one.trace.forks.find(isPayment);
    const unpaid =
      payment && why[0]
        ? [{ ...why[0], text: `That is so unless ${payment.player} chooses ${payment.about.replace("whether ", "")}.` }]
        : [];
    const reasons = [...unpaid, ...why];
    const spared = others.flatMap(({ deed }) => (deed.kind === "ability" ? `“${textOf(deed)}”` : []));
    if (spared.length === 0 || stopped.some(({ deed }) => deed.kind === "arrival"))
      return findingOf(one, meeting, reasons, true);
    if (others.some(({ deed, all }) => deed.kind === "ability" && all.length === 0))
      return findingOf(one, meeting, reasons, undefined, `It stops “${textOf(one.deed)}”.`);
    return findingOf(
      one,
      meeting,
      reasons,
      undefined,
      `It stops “${textOf(one.deed)}”, but not ${listed([...new Set(spared)], "or")}.`,
    );
  }
  const hasMain = ({ usual }: Comparison): boolean => [...usual.keys()].some((key) => sortOf(key) === "remove");
  const lessened = deeds.flatMap(({ all }) => all).find((each) => lacking(each).length > 0 && !hasMain(each));
  if (lessened) return findingOf(lessened, meeting, reasonsWhy(stage, lessened, meeting), undefined, "Only in part.");
  return noDifference(stage, draft, clause, meeting, deeds);
}

function textOf(deed: Deed): string {
  if (deed.kind === "ability" && "text" in deed.body) return `${deed.body.text}`;
  if (deed.kind === "ability" && deed.manner?.using) return deed.manner.using;
  return "ability" in deed ? deed.ability.text : deed.kind;
}

/** The clause's `factor` is the one that is asked about. Without one, any increase counts. */
export function increaseAnswer(stage: Stage, told: Draft, asked: Bound): Conclusion {
  const [draft, clause, meeting] = meetingOf(stage, told, asked, false);
  const gains = ({ usual, results }: Comparison): [number, number][] =>
    [...usual].flatMap(([key, amount]): [number, number][] => {
      const now = results.get(key) ?? 0;
      return now > amount ? [[amount, now]] : [];
    });
  const deeds = tried(stage, draft, clause, meeting, (one) => gains(one).length > 0);
  const one = deeds.flatMap(({ all }) => all).find((each) => gains(each).length > 0);
  const [[before, after] = []] = one ? gains(one) : [];
  // What it would be aimed at is chosen, and was not tried.
  if (!one && usesOf(meeting.agent.entity.card).length > 0) throw new NotUnderstood(UNTOLD);
  if (!one || before === undefined) return noDifference(stage, draft, clause, meeting, deeds);
  const reasons = reasonsWhy(stage, one, meeting);
  // One more than one is twice one, which shows nothing.
  const multiplies =
    hasKind(abilitiesIn(meeting.agent.entity.card), "product", "multiplyTokens", "triggersAgain") || before > 1;
  return clause.factor === undefined || (after === clause.factor * before && multiplies)
    ? findingOf(one, meeting, reasons, true)
    : findingOf(one, meeting, reasons, undefined, `It comes to ${after}, where it would have been ${before}.`);
}

/** The card is there, on either side unless that is said, and the other card or anything that it does is otherwise. */
export function affectAnswer(stage: Stage, told: Draft, asked: Bound): Conclusion {
  const sides = [isAgainstOpponents(abilitiesIn(entitiesOf(asked.doer)[0]?.card)), true, false];
  const meetings = [...new Set(sides)].map((areOpposed) => meetingOf(stage, told, asked, areOpposed));
  const isChanged = (one: Comparison, { agent, patient }: Meeting): boolean => {
    const seen = (trace: Trace): string[] => {
      const { final: game, names, draft, scenes } = trace;
      const own = scenes.flatMap(({ notice }) => {
        if (notice.kind === "triggered")
          return isEntity({ game, names, draft }, agent.entity, notice.triggered.frame.source) ? "trigger" : [];
        return notice.kind === "paying" && isEntity({ game, names, draft }, patient.entity, notice.source)
          ? manaCostText(notice.total.mana)
          : [];
      });
      return [...own, ...denoted({ game, names, draft }, things(patient.entity)).map((id) => portrait(game, id))];
    };
    const isActed = isUsedIn(one.trace.draft, agent.entity);
    return (
      canonical([...one.usual]) !== canonical([...one.results]) ||
      (!isActed && `${seen(one.control)}` !== `${seen(one.trace)}`)
    );
  };
  const trials = meetings.map(([draft, clause, meeting]) => ({
    draft,
    clause,
    meeting,
    deeds: tried(stage, draft, clause, meeting, (one) => isChanged(one, meeting)),
  }));
  for (const { meeting, deeds } of trials) {
    const one = deeds.flatMap(({ all }) => all).find((each) => isChanged(each, meeting));
    if (one)
      return findingOf(
        one,
        meeting,
        [
          ...differences(one, meeting.agent.entity)
            .filter(({ isIdle }) => !isIdle)
            .slice(0, 2),
          ...wordsOf(stage, meeting.agent.entity),
        ],
        true,
      );
  }
  const { draft, clause, meeting, deeds } = first(trials, UNTOLD);
  // The plain deeds show only what happens to the card as it does them, and not what else could be done with it.
  if (
    isPermanentCard(cardFor(stage, meeting.patient.entity)) &&
    abilitiesIn(meeting.agent.entity.card).some((each) =>
      each.kind === "static"
        ? !each.effects.every(({ kind }) => SHOWS_AT_ONCE.includes(kind))
        : each.kind === "triggered" && !isOfPlaying(each.event),
    )
  )
    throw new NotUnderstood(UNTOLD);
  return noDifference(stage, draft, clause, meeting, deeds);
}

const SHOWS_AT_ONCE: readonly Static["kind"][] = ["modify", "spellCostChange", "triggersNothing", "triggersAgain"];
const isOfPlaying = ({ kind }: Pattern): boolean => kind === "casts" || kind === "enters";

/** "Does it stop me from casting that?" The clause's one sequel is what is to be done. */
export function forbidAnswer(stage: Stage, told: Draft, clause: Bound): Conclusion {
  const [deed] = clause.sequels ?? [];
  const entity = onlyEntity(clause.doer);
  const [actor] = deed
    ? [actorOf(deed) ?? [deed.doer, deed.object].flatMap(entitiesOf).find(({ whose }) => whose)?.whose ?? ME]
    : [];
  const holder = entity.whose ?? opponentIn(told, actor ?? ME);
  const [spell] = entity.card && !isPermanentCard(entity.card) ? deedsOf(entity.card) : [];
  const [host] = isAttachment(entity.card) ? entitiesOf(deed?.object).map(single) : [];
  const ready = host ? standing(stage, told, { entity: host, holder: actor ?? ME }) : told;
  const used =
    spell && !isUsedIn(told, entity)
      ? doing(stage, startingWith(told, actor ?? ME), { entity, holder }, spell)
      : undefined;
  const draft = used ? settled(stage, used) : ready && standing(stage, ready, { entity, holder }, host);
  const own = draft && placementOf(draft, entity);
  if (!deed || !draft || !own) throw new NotUnderstood(UNTOLD);
  const question = {
    kind: "can",
    clause: { ...deed, times: [...(clause.times ?? []), ...(deed.times ?? [])] },
  } as const;
  const { finding } = conclude(stage, draft, question);
  const isFirm = finding.verdict
    ? isPlainlyTried(stage, draft, entity) && !hasKind(abilitiesIn(entity.card), "during")
    : finding.verdict === false && conclude(stage, onlyAimed(blanked(draft, own), told), question).finding.verdict;
  // That nothing can attack says nothing of blocking.
  const isOfAttack =
    deed.verb.name === "block" && finding.reasons.some(({ rules }) => rules.some((rule) => rule.startsWith("508.")));
  if (!isFirm || isOfAttack) throw new NotUnderstood(UNTOLD);
  const words = wordsOf(stage, entity).map(({ text, rules }) => ({ text: `That can still be done. ${text}`, rules }));
  return settledBy({ ...finding, verdict: !finding.verdict, reasons: finding.verdict ? words : finding.reasons });
}
