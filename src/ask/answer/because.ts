/** Picks the facts that an answer rests on: those that explain most, of those that bear on what was asked. */

import { plainNameOf } from "../../engine/characteristics/words/names.ts";
import { exists, objectOf } from "../../engine/state/read.ts";
import { contains } from "../../oracle/tree.ts";
import { FORCE, isLayerNote, withoutQuotes } from "../../scenario/force.ts";
import type { Reason } from "../../scenario/result.ts";
import type { Clause, Referent } from "../meaning.ts";
import { playersOf } from "../meaning.ts";
import { entriesIn } from "../play/trace.ts";
import type { Stage } from "../stage/stage.ts";
import { isState } from "../verb.ts";
import { isNumberAsked } from "./facts.ts";
import type { Finding } from "./finding.ts";
import { askedCardGrounds } from "./grounds/asked-cards.ts";
import { bystanderGrounds } from "./grounds/bystanders.ts";
import { doersOf, speakersOf } from "./grounds/card-text.ts";
import { castingGrounds } from "./grounds/casting.ts";
import type { Ground } from "./grounds/ground.ts";
import { lastingGrounds } from "./grounds/lasting.ts";
import { lookalikeGrounds } from "./grounds/lookalikes.ts";
import { resolvingGrounds } from "./grounds/resolving.ts";
import { stackGrounds } from "./grounds/stack.ts";
import { stateBasedGrounds } from "./grounds/state-based.ts";
import { idleGrounds, layerGrounds, toldGrounds } from "./grounds/told.ts";
import { trampleGrounds } from "./grounds/trample.ts";
import { isOfCharacteristics } from "./moment.ts";
import { castOf, leadingTo, originsOf, type Stretch, stretchWith } from "./stretches.ts";

const MOST_RULES = 8;
const MOST_RULES_OF_ONE = 3;
const MOST_REASONS = 5;
const MOST_OF_STORY = 2;
/** With fewer ties than this, a plain fact has nothing to do with the question. */
const LEAST_TIES = 2;
/** A reason that weighs this much less than the best is beside the point. */
const MOST_BEHIND = 7;

/** A deciding fact with this many ties leaves no need to look further. */
const SETTLING = FORCE.deciding + 5;

const isMissed = ({ scenes, verdict, value }: Finding): boolean =>
  scenes.length === 0 && (verdict === false || value === 0);

function groundsOf(finding: Finding): Ground[] {
  const { trace, focus, rules, scenes, clause } = finding;
  const topic = clause && topicOf(clause);
  const asked = originsOf(trace, focus);
  return [
    ...(finding.grounds ?? []),
    ...toldGrounds(trace),
    ...stackGrounds(trace),
    ...resolvingGrounds(trace, asked),
    ...castingGrounds(trace, asked),
    ...lastingGrounds(trace),
    ...stateBasedGrounds(trace),
    ...trampleGrounds(trace),
    ...askedCardGrounds(finding),
    ...layerGrounds(trace, focus),
    ...(clause ? doersOf(trace, scenes) : []),
    ...(topic ? speakersOf(trace, topic) : []),
    ...idleGrounds(trace, asked, isMissed(finding)),
    ...(isMissed(finding) ? lookalikeGrounds(trace, rules?.[0], asked) : []),
  ];
}

/** The most that a ground can explain of this finding, whatever it explains of the game. */
function forceFor(finding: Finding, { force, rules: [rule = ""], isNegative, text, at, about }: Ground): number {
  const { clause, verdict } = finding;
  if (finding.unsure?.some((clause) => text.startsWith(clause))) return -Infinity;
  const isOfTrigger = isNegative && / not trigger/.test(text);
  // That one ability does not trigger is no reason for what another does.
  if (isOfTrigger && clause && !isMissed(finding) && finding.scenes.length > 0)
    return verdict === true
      ? -Infinity
      : Math.min(FORCE[force], "stacks" in clause.verb ? FORCE.deciding : FORCE.story);
  // What is so now is not explained by what the layers made of it earlier.
  const isOfState = finding.scenes.length === 0 && (!clause || isState(clause.verb));
  if (
    isOfState &&
    at !== undefined &&
    isLayerNote(text) &&
    about.some((id) => finding.focus.includes(id) && exists(finding.trace.resolved, id))
  )
    return -Infinity;
  // What one player can't do is no reason for what another does, nor is the order of triggers a reason that there is one.
  const [actor] = clause ? playersOf(clause.doer) : [];
  if (
    (rule === "609.3" || text.endsWith(" nothing.")) &&
    verdict === true &&
    actor !== undefined &&
    !text.includes(actor)
  )
    return -Infinity;
  if (finding.value && /the amount is 0\b/.test(text)) return -Infinity;
  if (rule === "603.3b" && clause?.verb.name === "trigger" && !clause.timing) return -Infinity;
  // What becomes of a creature is at most the background of how the game ends.
  if (/^(lose|win|be a draw|end the game)$/.test(clause?.verb.name ?? "")) {
    if (/^(704\.5[abc]|104\.[234])/.test(rule)) return Math.max(FORCE[force], FORCE.particular);
    if (/^702\.(2|12)[a-z]?$/.test(rule)) return FORCE.story;
  }
  // Where an amount came from bears only on how much, and that a token is gone only on that token.
  if (
    clause &&
    text.includes(", the amount is ") &&
    !isNumberAsked(clause) &&
    clause.amount === undefined &&
    !/^(die|kill|destroy|lose|win)$/.test(clause.verb.name)
  )
    return -Infinity;
  if (clause && rule === "704.5d" && clause.verb.says.includes("{amount") && finding.reasons.length > 0)
    return -Infinity;
  // When a spell leaves the stack bears only on where it goes.
  if (rule === "608.2n" && !/\{word:in|exiled/.test(clause?.verb.says ?? "")) return -Infinity;
  if (rule === "608.2n" && !about.some((id) => finding.focus.includes(id))) return -Infinity;
  // What a card is by then is at most the background of an event.
  if (!isOfState && at === undefined && (isLayerNote(text) || rule === "613.4"))
    return /layer 7c/.test(text) && !text.includes("since") ? FORCE.story : FORCE.usual;
  // Where the reason is known, it needs no telling that other abilities had nothing to do.
  if (finding.reasons.length > 0 && isNegative && at === undefined && force !== "deciding") return -Infinity;
  // Layers decide what a card is, and only by way of that where it goes or what is put on it.
  const isOfLayers = rule.startsWith("613.") && /counter|\{word:in/.test(clause?.verb.says ?? "");
  return isOfLayers ? Math.min(FORCE[force], FORCE.usual) : FORCE[force];
}

/** The stems of the words in which the verb is told: "gain" and "life". */
function topicOf({ verb, word }: Clause<Referent>): RegExp | undefined {
  const own =
    verb.says
      .replace(/\{\w+:(counter|card)\}/g, "$1")
      .replace(/\{.*?\}/g, "")
      .match(/[a-z]{4,}/g) ?? [];
  const stems = [...own, ...(word?.match(/[a-z]{3,}/gi) ?? [])].map((each) => each.replace(/(?<=.{3})(e?s|ed)$/, ""));
  return stems.length > 0 ? new RegExp(`\\b(${stems.join("|")})`, "i") : undefined;
}

/** Counts the ways in which a ground is tied to the finding. */
function tiesTo(finding: Finding): (ground: Ground) => number {
  const { trace, focus, scenes, verdict, clause } = finding;
  const topic = clause && topicOf(clause);
  const asked = originsOf(trace, focus);
  const { named } = castOf(trace);
  const seen = [...new Set(scenes.flatMap((scene) => stretchWith(trace, scene) ?? []))];
  const causes = seen.flatMap((each) => leadingTo(trace, each));
  const [opening] = entriesIn(trace, trace.draft.episode);
  const start = opening ? trace.entries.indexOf(opening) : 0;
  const last = scenes.at(-1);
  const isEvent = last !== undefined && last.notice.kind !== "passes" && last.notice.kind !== "pause";
  return ({ about, at, text, isNegative, force, rules, isOfBystander }) => {
    const isWithin = ({ from, to }: Stretch): boolean => at !== undefined && at >= from && at < to;
    const cards = [...originsOf(trace, about)];
    const isOnTopic = topic?.test(force === "story" && !isNegative ? withoutQuotes(text) : text) ?? false;
    // What comes after an event did not cause it, but can say why there was no more of it.
    const isAfter = isEvent && at !== undefined && at >= last.said;
    const isSameTurn = at !== undefined && trace.entries[at]?.turn === last?.game.state.turn.number;
    const isLimit = verdict === undefined && isNegative && isSameTurn;
    if (isAfter && !isLimit && !(seen.some(isWithin) && (force === "deciding" || isLayerNote(text)))) return 0;
    // Something else that failed to happen, at another time, is no reason for what did.
    if (isNegative && verdict === true && isEvent && at !== undefined && !causes.some(isWithin) && !isOnTopic) return 0;
    if (isLayerNote(text) && at !== undefined && at < start && !about.every((id) => exists(trace.resolved, id)))
      return 0;
    // What a spell costs bears only on a question of that, or of whether it can be cast.
    if (rules[0] === "601.2f" && topic && !isOnTopic) return 0;
    const isTelling =
      isEvent && scenes.some(({ said, earlier }) => at !== undefined && at < said && at >= (earlier?.said ?? 0));

    return (
      Number(seen.some(isWithin)) +
      Number(causes.some(isWithin)) +
      Number(isTelling) +
      // A rule that names no card is about the whole situation, and a card that only stands by was named for a reason.
      2 *
        Number(
          cards.some((card) => asked.has(card)) || isOfBystander === true || (about.length === 0 && force !== "story"),
        ) +
      // Where two of the named cards meet is most likely what the question is about.
      Math.min(2, cards.filter((card) => named.has(card)).length) +
      // That it was to happen is no reason why it did not.
      Number(isOnTopic) * (isMissed(finding) ? (isNegative || /\b(would|not|no|instead)\b/.test(text) ? 2 : 0) : 1) +
      Number(at === undefined || at >= start) +
      // What did not happen explains a "no", and seldom a "yes".
      (isNegative ? Number(isMissed(finding)) - Number(verdict === true && isEvent) : 0)
    );
  };
}

/** A card that has had a part in what is asked is not explained by another of its abilities, which had none. */
function isBesideThePoint(finding: Finding): (ground: Ground) => boolean {
  const { trace, clause, verdict, value } = finding;
  const isSo =
    clause !== undefined && !clause.negated && (verdict === true || Boolean(value)) && clause.verb.name !== "trigger";
  const acting = trace.scenes.flatMap(({ notice }) =>
    notice.kind === "triggered" ? notice.triggered.frame.source : [],
  );
  const changing = trace.entries.flatMap(({ tone, about, idle }) => (tone === "because" && !idle ? about : []));
  const isDoubled = trace.entries.some(({ rules, idle }) => rules.includes("603.2d") && !idle);
  const doubling = [...castOf(trace).named].filter(
    (id) => isDoubled && contains(objectOf(trace.final, id).base.abilities, ({ kind }) => kind === "triggersAgain"),
  );
  const busy = originsOf(trace, [...acting, ...changing, ...doubling]);
  const isOfTrigger = ({ rules }: Ground): boolean => rules.some((rule) => rule.startsWith("603."));
  // Dash, blitz, evoke and warp have nothing to do with a card that nobody says was cast in such a way.
  const isOfUnusedWay = ({ rules }: Ground): boolean =>
    rules.some((rule) => /^702\.(109|152|74|185)/.test(rule)) &&
    trace.draft.steps.every(({ using }) => using === undefined);
  return (ground) =>
    ground.isIdle === true &&
    (isOfUnusedWay(ground) ||
      (isSo && [...originsOf(trace, ground.about)].some((id) => busy.has(id))) ||
      (clause !== undefined && isOfCharacteristics(clause) && trace.draft.steps.length === 0 && isOfTrigger(ground)));
}

const PICKED = new WeakMap<Finding, Ground[]>();

/** The best first. */
export function groundsPicked(stage: Stage, finding: Finding): Ground[] {
  const grounds = PICKED.get(finding) ?? picked(stage, finding);
  PICKED.set(finding, grounds);
  return grounds;
}

function picked(stage: Stage, finding: Finding): Ground[] {
  const tiesOf = tiesTo(finding);
  const isBeside = isBesideThePoint(finding);
  const weighed = (grounds: readonly Ground[]): { ground: Ground; weight: number }[] =>
    grounds.flatMap((ground) => {
      const [ties, force] = [tiesOf(ground), forceFor(finding, ground)];
      return force < 0 || isBeside(ground) || ties < (force > FORCE.usual ? 1 : LEAST_TIES)
        ? []
        : { ground, weight: ties + force };
    });
  const told = weighed(groundsOf(finding));
  // Playing the story again takes time, so it is done only where nothing decisive has been said.
  const isSettled = finding.reasons.length > 0 || told.some(({ weight }) => weight >= SETTLING);
  const { trace, focus, scenes, clause } = finding;
  const isOfEvents = scenes.length > 0 || (clause !== undefined && !isState(clause.verb));
  const tried = isSettled ? [] : weighed(bystanderGrounds(stage, trace, originsOf(trace, focus), isOfEvents));
  const all = [...told, ...tried].sort(
    (a, b) => b.weight - a.weight || (b.ground.at ?? Number.MAX_VALUE) - (a.ground.at ?? Number.MAX_VALUE),
  );
  const best = all[0]?.weight ?? 0;
  return all.filter(({ weight }) => weight >= best - MOST_BEHIND).map(({ ground }) => ground);
}

/** The same for a fact however it is told, and for facts that differ only in a number. */
const pointOf = (text: string): string => text.replace(/\bdid not\b/g, "does not").replace(/\d+/g, "#");

export interface Reasons {
  /** For each finding, the best few of those that do more than tell the story again. */
  readonly deciding: readonly (readonly Reason[])[];
  /** The first of each finding comes before the second of any. */
  readonly all: readonly Reason[];
}

export function reasonsFor(stage: Stage, findings: readonly Finding[]): Reasons {
  const lists = findings.map((finding) => {
    const { reasons, text, denial, rules = [], scenes, focus } = finding;
    const grounds = groundsPicked(stage, finding);
    const telling = grounds.filter(({ force }) => force !== "story");
    const story = grounds
      .filter(
        ({ force, isText, about }) =>
          force === "story" &&
          reasons.length === 0 &&
          (isText || scenes.length > 0 || about.some((id) => focus.includes(id))),
      )
      .sort((a, b) => Number(b.isText ?? false) - Number(a.isText ?? false))
      .slice(0, MOST_OF_STORY);
    const stated = text === undefined || /^\w+\.$/.test(text) ? denial : text;
    const own = stated !== undefined && rules.length > 0 && reasons.length === 0 ? [{ text: stated, rules }] : [];
    const [first] = reasons;
    const best = telling.find(
      ({ rules: [rule = ""], about }) =>
        rule === "400.7" ||
        (/^(613\.1[d-f]|709|712|715)/.test(rule) &&
          about.some((id) => first?.text.includes(plainNameOf(finding.trace.final, id)))),
    );
    // "Nothing lets them" leaves open why not, which is most often what some card is just then.
    const isVague =
      first &&
      best &&
      best.force !== "usual" &&
      /^Nothing lets| now, only |is not among what|is not something that/.test(first.text);
    const fuller = isVague ? [{ text: `${first.text} ${best.text}`, rules: first.rules }] : [];
    const deciding = [
      ...fuller,
      ...reasons,
      ...telling,
      ...story.filter(({ isText }) => isText),
      ...(stated === undefined && scenes.length > 0 ? story : []),
    ];
    return {
      deciding: deciding.slice(0, 2),
      all: [...reasons, ...telling, ...(scenes.length > 0 ? [...story, ...own] : [...own, ...story])],
    };
  });
  const kept = new Map<string, Reason>();
  const cited: string[] = [];
  for (const { text, rules: all } of [
    ...lists.flatMap((each) => each.all.slice(0, 1)),
    ...lists.flatMap((each) => each.all),
  ]) {
    const fresh = [...new Set(all)].filter((rule) => !cited.includes(rule));
    const rules = (fresh.length > 0 ? fresh : all).slice(0, Math.min(MOST_RULES_OF_ONE, MOST_RULES - cited.length));
    const isRepeat =
      kept.has(pointOf(text)) || (kept.size > (text.endsWith(" triggers.") ? 0 : 1) && fresh.length === 0);
    if (isRepeat || kept.size >= MOST_REASONS || (rules.length === 0 && all.length > 0)) continue;
    kept.set(pointOf(text), { text, rules });
    cited.push(...rules);
  }
  return { deciding: lists.map(({ deciding }) => deciding), all: [...kept.values()] };
}
