/** Picks the facts that an answer rests on: those that explain most, of those that bear on what was asked. */

import { KEYWORDS } from "../../compile/keywords.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { KeywordAbility, KeywordName } from "../../ir/ability.ts";
import { FORCE } from "../../scenario/force.ts";
import type { Reason } from "../../scenario/result.ts";
import { inAskersNames } from "../play/askers-name.ts";
import { faceOf, nodesIn } from "../stage/card-facts.ts";
import type { Stage } from "../stage/stage.ts";
import type { Finding } from "./finding.ts";
import { askedCardGrounds } from "./grounds/asked-cards.ts";
import { bystanderGrounds } from "./grounds/bystanders.ts";
import { doersOf, keywordsAtWork, speakersOf, triggersResolving } from "./grounds/card-text.ts";
import { castingGrounds } from "./grounds/casting.ts";
import { combatGrounds } from "./grounds/combat.ts";
import { conditionGrounds } from "./grounds/conditions.ts";
import { descriptionGrounds } from "./grounds/descriptions.ts";
import { gameStartGrounds } from "./grounds/game-start.ts";
import type { Ground } from "./grounds/ground.ts";
import { lastingGrounds } from "./grounds/lasting.ts";
import { layerGrounds } from "./grounds/layers.ts";
import { lookalikeGrounds, unusedMeans } from "./grounds/lookalikes.ts";
import { playerGrounds } from "./grounds/players.ts";
import { resolvingGrounds } from "./grounds/resolving.ts";
import { stackGrounds } from "./grounds/stack.ts";
import { stateBasedGrounds } from "./grounds/state-based.ts";
import { idleGrounds, toldGrounds } from "./grounds/told.ts";
import { bearingOf } from "./relevance/bearing.ts";
import { forceFor, NONE } from "./relevance/force.ts";
import { tiesTo, topicOf } from "./relevance/ties.ts";
import { originsOf } from "./stretches.ts";

const MOST_RULES = 8;
/** For the first reason, the second, and so on. */
const MOST_RULES_BY_PLACE = [4, 3, 2, 2, 2];
const MOST_REASONS = 6;
const MOST_OF_STORY = 2;
/** So many of the best reasons come before those that are given for the sake of another card. */
const MOST_BEST = 2;
/** With fewer ties than this, a plain fact has nothing to do with the question. */
const LEAST_TIES = 2;
/** A reason that weighs this much less than the best is beside the point. */
const MOST_BEHIND = 7;

/** A deciding fact with this many ties leaves no need to look further. */
const SETTLING = FORCE.deciding + 5;

function groundsOf(finding: Finding): Ground[] {
  const { trace, rules, clause } = finding;
  const { asked, isMissed, isOfOutcome, moments } = bearingOf(finding);
  const topic = clause && topicOf(clause);
  return [
    ...(finding.grounds ?? []),
    ...layerGrounds(finding),
    ...conditionGrounds(trace),
    ...toldGrounds(trace),

    ...stackGrounds(trace),
    ...resolvingGrounds(trace, asked),

    ...castingGrounds(trace, asked),
    ...lastingGrounds(trace),
    ...stateBasedGrounds(trace),
    ...combatGrounds(trace),
    ...playerGrounds(trace),
    ...gameStartGrounds(finding),
    ...askedCardGrounds(finding),

    ...descriptionGrounds(finding),

    ...doersOf(trace, isOfOutcome ? triggersResolving(trace) : moments),
    ...(clause && isMissed ? unusedMeans(trace, clause) : []),
    ...(topic ? speakersOf(trace, topic) : []),
    ...idleGrounds(trace, asked, isMissed),
    ...(isMissed ? lookalikeGrounds(trace, rules?.[0], asked) : []),
  ];
}

interface Picked {
  /** Those that bear on the question, the best first. */
  readonly close: Ground[];
  /** The rest that do more than tell the story, likewise. */
  readonly remote: Ground[];
}

const PICKED = new WeakMap<Finding, Picked>();

function pickedOnce(stage: Stage, finding: Finding): Picked {
  const grounds = PICKED.get(finding) ?? picked(stage, finding);
  PICKED.set(finding, grounds);
  return grounds;
}

/** The best first. */
export function groundsPicked(stage: Stage, finding: Finding): Ground[] {
  return pickedOnce(stage, finding).close;
}

interface Weighed {
  readonly ground: Ground;
  readonly weight: number;
  readonly isTied: boolean;
}

function weighed(finding: Finding, grounds: readonly Ground[]): Weighed[] {
  const tiesOf = tiesTo(finding);
  return grounds.flatMap((ground) => {
    const [ties, force] = [tiesOf(ground), forceFor(finding, ground)];
    if (force === NONE) return [];
    return {
      ground: force === FORCE.story ? { ...ground, force: "story" } : ground,
      weight: ties + force,
      isTied: ties >= (FORCE[ground.force] > FORCE.usual ? 1 : LEAST_TIES),
    };
  });
}

/** One reason is enough for a card's abilities that had nothing to do. */
function withOneIdleEach(grounds: readonly Ground[]): Ground[] {
  const isIdle = ({ isUnprovoked, isIdle, at }: Ground): boolean =>
    isUnprovoked === true || (isIdle === true && at === undefined);
  const isAlike = (one: Ground, other: Ground): boolean =>
    isIdle(other) && other.about[0] === one.about[0] && other.ability?.kind === one.ability?.kind;
  return grounds.filter((each, at) => !isIdle(each) || !grounds.slice(0, at).some((other) => isAlike(each, other)));
}

function picked(stage: Stage, finding: Finding): Picked {
  const told = weighed(finding, groundsOf(finding));
  // Playing the story again takes time, so it is done only where nothing decisive has been said.
  const isSettled = finding.reasons.length > 0 || told.some(({ weight, isTied }) => isTied && weight >= SETTLING);
  const tried = isSettled ? [] : weighed(finding, bystanderGrounds(stage, finding));
  const all = [...told, ...tried].sort(
    (a, b) => b.weight - a.weight || (b.ground.at ?? Number.MAX_VALUE) - (a.ground.at ?? Number.MAX_VALUE),
  );
  const best = all.find(({ isTied }) => isTied)?.weight ?? 0;
  const isClose = ({ weight, isTied }: Weighed): boolean => isTied && weight >= best - MOST_BEHIND;
  const worded = (some: readonly Weighed[]): Ground[] =>
    withOneIdleEach(
      some.map(({ ground }) => ({ ...ground, text: inAskersNames(finding.trace.final, ground.text, ground.about) })),
    );
  return {
    close: worded(all.filter(isClose)),
    remote: worded(all.filter((each) => !isClose(each) && each.ground.force !== "story" && !each.ground.isUnprovoked)),
  };
}

/**
 * Each card with abilities is named for a reason. So for each of which the best grounds say nothing, the best that does.
 */
function ofOtherCards(finding: Finding, best: readonly Reason[], rest: readonly Ground[]): Reason[] {
  const { trace } = finding;
  const said = [...best];
  for (const card of bearingOf(finding).cardsWithAbilities) {
    const { name } = objectOf(trace.final, card).base;
    const isOfIt = ({ text }: Reason): boolean => text.includes(name);
    const own = said.some(isOfIt) ? undefined : rest.find(isOfIt);
    if (own) said.push(own);
  }
  return [...said.slice(best.length), ...keywordsAtWork(trace)];
}

/** The same for a fact however it is told, and for facts that differ only in a number. */
const pointOf = (text: string): string => text.replace(/\bdid not\b/g, "does not").replace(/\d+/g, "#");

/** Its rules, and then those that define the keywords of the story's cards that it speaks of. */
function rulesOf({ text, rules }: Reason, keywords: readonly KeywordName[]): string[] {
  const words = text.replace(/“.*?”/g, "");
  const sectionOf = (rule: string): string => rule.replace(/[a-z]$/, "");
  const defining = keywords
    .filter((keyword) => keyword !== "enchant" && new RegExp(`\\b${keyword}\\b`).test(words))
    .flatMap((keyword) => KEYWORDS.get(keyword)?.rules[0] ?? [])
    .filter((rule) => !rules.some((own) => sectionOf(own) === sectionOf(rule)));
  return [...new Set([...rules, ...defining])];
}

function keywordsIn({ trace: { draft } }: Finding): KeywordName[] {
  const abilities = draft.placed.flatMap(({ entity }) => faceOf(entity)?.abilities ?? []);
  return nodesIn(abilities, (node): node is KeywordAbility => "keyword" in node && "abilities" in node).map(
    ({ keyword }) => keyword,
  );
}

/** Where the story gives no reason why something does not happen, what keeps it from happening may come later in the turn. */
function groundsAhead(stage: Stage, finding: Finding): Ground[] | undefined {
  const { trace, clause, reasons } = finding;
  if (!clause || !bearingOf(finding).isMissed || bearingOf(finding).isOfState || reasons.length > 0) return undefined;
  if (groundsPicked(stage, finding).some(({ force }) => force !== "story")) return undefined;
  const far = stage.trace({ ...trace.draft, departures: trace.departures }, "far");
  const isThisTurn = ({ at }: Ground): boolean =>
    at !== undefined && far?.entries[at]?.turn === trace.final.state.turn.number;
  const later = far?.isWhole
    ? picked(stage, { ...finding, trace: far }).close.filter(
        (each) => isThisTurn(each) && FORCE[each.force] > FORCE.usual,
      )
    : [];
  return later.length > 0 ? later : undefined;
}

const UNHINDERED = "No rule or card keeps that from being done.";

export interface Reasons {
  /** For each finding, the best few of those that do more than tell the story again. */
  readonly deciding: readonly (readonly Reason[])[];
  /** The first of each finding comes before the second of any. */
  readonly all: readonly Reason[];
}

/** A refusal that leaves open why not, which is most often what some card is just then. */
const VAGUE = /^Nothing lets| now, only |is not among what|is not something that|can't pay \{/;

function withCause(finding: Finding, telling: readonly Ground[]): Reason[] {
  const [first] = finding.reasons;
  const { asked } = bearingOf(finding);
  const isOfAsked = ({ about, isDeed, isNegative }: Ground): boolean =>
    !(isDeed && isNegative) && [...originsOf(finding.trace, about)].some((id) => asked.has(id));
  const best = telling.find(
    (each) =>
      each.force !== "usual" &&
      (each.rules[0] === "400.7" || (isOfAsked(each) && !/^7[01]4\./.test(each.rules[0] ?? ""))),
  );
  return first && best && VAGUE.test(first.text) ? [{ text: `${first.text} ${best.text}`, rules: first.rules }] : [];
}

function reasonsOf(stage: Stage, finding: Finding): { deciding: Reason[]; all: Reason[] } {
  const { reasons, text, denial, rules = [], scenes, focus } = finding;
  const { isOfOutcome, isPermitted, isMissed } = bearingOf(finding);
  const grounds = groundsAhead(stage, finding) ?? groundsPicked(stage, finding);
  const telling = grounds.filter(({ force }) => force !== "story");
  const isOfStory = ({ force, isText, about }: Ground): boolean =>
    force === "story" &&
    (isText || (telling.length < MOST_OF_STORY && (scenes.length > 0 || about.some((id) => focus.includes(id)))));
  const story = (reasons.length > 0 ? [] : grounds.filter(isOfStory))
    .sort((a, b) => Number(b.isText ?? false) - Number(a.isText ?? false))
    .slice(0, MOST_OF_STORY);
  const stated = text === undefined || /^\w+\.$/.test(text) ? denial : text;
  // What the answer says is a reason only for the rule that defines it.
  const own =
    stated !== undefined && rules.length > 0 && reasons.length + telling.length === 0 ? [{ text: stated, rules }] : [];
  // A summary of what happens has told the deeds already.
  // And that something else is done, in the usual way, is no reason for a "no".
  const isNew = ({ isDeed, isNegative, force }: Ground): boolean =>
    !(isOfOutcome || (isMissed && stated !== undefined)) || !isDeed || isNegative === true || force !== "usual";
  const deciding = [
    ...withCause(finding, telling),
    ...reasons,
    ...telling.filter(isNew),
    ...story.filter(({ isText }) => isText),
  ];
  if (deciding.length === 0 && stated === undefined && isPermitted) {
    const only = { text: UNHINDERED, rules };
    return { deciding: [only], all: [only, ...story] };
  }
  const best = [...reasons, ...telling].slice(0, MOST_BEST);
  return {
    deciding: [...deciding, ...(stated === undefined ? story : [])].slice(0, 2),
    all: [
      ...best,
      ...(best.length > 0 ? ofOtherCards(finding, best, [...telling, ...pickedOnce(stage, finding).remote]) : []),
      ...reasons,
      ...telling,
      ...pickedOnce(stage, finding).remote.filter(
        ({ force, isDeed, isIdle }) => force === "deciding" && !isDeed && !isIdle,
      ),
      ...story.filter(({ isText }) => isText),
      ...(scenes.length > 0 ? [...story, ...own] : [...own, ...story]),
    ],
  };
}

export function reasonsFor(stage: Stage, findings: readonly Finding[]): Reasons {
  const lists = findings.map((finding) => reasonsOf(stage, finding));
  const kept = new Map<string, Reason>();
  const cited: string[] = [];
  const keywords = findings.flatMap(keywordsIn);
  for (const reason of [...lists.flatMap((each) => each.all.slice(0, 1)), ...lists.flatMap((each) => each.all)]) {
    const { text } = reason;
    const all = rulesOf(reason, kept.size < 2 ? keywords : []);
    const fresh = all.filter((rule) => !cited.includes(rule));
    const rules = (fresh.length > 0 ? fresh : all).slice(
      0,
      Math.min(MOST_RULES_BY_PLACE[kept.size] ?? 1, MOST_RULES - cited.length),
    );
    const isRepeat =
      kept.has(pointOf(text)) || (kept.size > (text.endsWith(" triggers.") ? 0 : 1) && fresh.length === 0);
    if (isRepeat || kept.size >= MOST_REASONS || (rules.length === 0 && all.length > 0)) continue;
    kept.set(pointOf(text), { text, rules });
    cited.push(...rules);
  }
  return { deciding: lists.map(({ deciding }) => deciding), all: [...kept.values()] };
}
