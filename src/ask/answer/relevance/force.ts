/** The most that a ground can explain of one answer, whatever it explains of the game. */

import type { Layer } from "../../../engine/characteristics/layers/layer-effects.ts";
import { LAYERS } from "../../../engine/characteristics/layers/layer-effects.ts";
import { LAYER_NAMES, likeness } from "../../../engine/characteristics/words/layer-words.ts";
import { isPlayer, type ObjectId } from "../../../engine/state/ids.ts";
import { exists, objectOf, playerOf } from "../../../engine/state/read.ts";
import { FORCE } from "../../../scenario/force.ts";
import { memoized } from "../../../text/memoized.ts";
import { playersOf } from "../../meaning.ts";
import type { Trace } from "../../play/trace.ts";
import { isNumberAsked } from "../facts.ts";
import type { Finding } from "../finding.ts";
import type { Ground } from "../grounds/ground.ts";
import { couldBringAbout, instructs } from "../producers.ts";
import { eventsIn, isWithin, originsOf } from "../stretches.ts";
import { type Bearing, bearingOf, type Trait } from "./bearing.ts";

/** It has no bearing on the answer. */
export const NONE = -Infinity;
/** A test leaves the ground as forceful as it is. */
const ALL = Infinity;

type Limit = (ground: Ground, finding: Finding, bearing: Bearing) => number;

export const TRAIT_OF_LAYER: Partial<Record<Layer, Trait>> = {
  "5": "colors",
  "6": "abilities",
  "7a": "power and toughness",
  "7b": "power and toughness",
  "7c": "power and toughness",
  "7d": "power and toughness",
};

/** The last layer that it tells of, which is where the effect that it is about applies. */
export const layerOf = ({ rules }: Ground): Layer | undefined =>
  LAYERS.findLast((each) => rules.includes(LAYER_NAMES[each][1]));

/** What a layer changes matters only if something looks at that, and what it made of a card earlier is not what is so now. */
const ofLayers: Limit = (ground, { trace, focus, traits: wanted }, { isOfState, traits }) => {
  const { text, sort, rules, at, about, isIdle } = ground;
  if (isIdle || !rules[0]?.startsWith("613.")) return ALL;
  const layer = layerOf(ground);
  const trait = layer && TRAIT_OF_LAYER[layer];
  const isLoss = trait === "abilities" && text.includes("takes away") && !wanted;
  if (trait && !traits.has(trait) && !isLoss) return NONE;
  if (sort !== "change in a layer" && rules[0] !== "613.4") return ALL;
  if (isOfState && at !== undefined && about.some((id) => focus.includes(id) && exists(trace.resolved, id)))
    return NONE;
  // What a card is by the end is at most the background of an event.
  if (!isOfState && at === undefined) return layer === "7c" && !text.includes("since") ? FORCE.story : FORCE.usual;
  return wanted && wanted.length > 0 && !trait && wanted.length < 3 ? FORCE.usual : ALL;
};

/** An amount or a condition matters if its instruction does what is asked, or acts on what is asked about. */
const ofInstructions: Limit = ({ basisOf, at, text }, finding, { seen, asked, isMissed }) => {
  const { clause, trace, value } = finding;
  if (!basisOf) return ALL;
  const isAmount = basisOf.kind !== "if";
  if (!clause && isAmount && finding.verdict !== undefined) return FORCE.usual;
  if (!clause) return finding.verdict === undefined || seen.some((each) => isWithin(each, at)) ? ALL : FORCE.story;
  if (isAmount && value && / is 0(\.$|, because)/.test(text)) return NONE;
  const isOfAmount = isNumberAsked(clause) || clause.amount !== undefined || isMissed;
  if (instructs(basisOf, clause.verb)) return isAmount && !isOfAmount ? FORCE.usual : ALL;
  // An amount that is defined or that replaces another is used elsewhere, so its instruction does not show what for.
  const isUsedElsewhere = isAmount && (basisOf.kind === "define" || !(basisOf.kind in trace.final.rules.effects));
  if (isUsedElsewhere && isOfAmount) return ALL;
  const isOutcomeAsked = /^(die|kill|destroy|lose|win|be|have|get)\b/.test(clause.verb.name);
  if (!isOutcomeAsked) return !isAmount && seen.some((each) => isWithin(each, at)) ? FORCE.usual : NONE;
  const next = trace.entries.slice(at).find(({ tone }) => tone !== "because");
  const isOnAsked = next?.about.some(isPlayer) || [...originsOf(trace, next?.about ?? [])].some((id) => asked.has(id));
  return isOnAsked ? ALL : FORCE.usual;
};

/** The cards of which some ability has done something. */
const busyIn = memoized((trace: Trace): ReadonlySet<ObjectId> => {
  const acting = trace.scenes.flatMap((scene) => [
    ...(scene.notice.kind === "triggered" ? [scene.notice.triggered.frame.source] : []),
    ...eventsIn(scene, "activate").map(({ source }) => source),
  ]);
  const quoted = trace.entries.flatMap(({ tone, about, idle, text }) =>
    idle
      ? []
      : about.filter(
          (id) => !isPlayer(id) && (tone === "because" || text.includes(`${objectOf(trace.final, id).base.name} (“`)),
        ),
  );
  return originsOf(trace, [...acting, ...quoted]);
});

/** A card is named for one thing. Why an ability did nothing matters if it could have done what is asked, or no other had a part. */
const ofIdleAbilities: Limit = (ground, finding, { isMissed, isOfState, isOfOutcome, asked }) => {
  const { isIdle, ability, about, at, force, rules } = ground;
  const { trace, clause, verdict, reasons, scenes } = finding;
  if (!isIdle || !ability) return ALL;
  const [card] = originsOf(trace, about);
  // Dash, blitz, evoke and warp have nothing to do with a card that nobody says was cast in such a way.
  const isOfWay = rules.some((rule) => /^702\.(109|152|74|185)/.test(rule));
  if (isOfWay && trace.draft.steps.every(({ using }) => using === undefined)) return NONE;
  const isTriggered = ability.kind === "triggered";
  if (isTriggered && isOfState && trace.draft.steps.length === 0) return NONE;
  // That one ability does not trigger is no reason for what another does.
  if (isTriggered && clause && scenes.length > 0) {
    if (verdict === true) return NONE;
    if (!("stacks" in clause.verb || couldBringAbout(ability, clause.verb))) return FORCE.story;
  }
  const hasTriggered = trace.scenes.some(
    ({ notice }) => notice.kind === "triggered" && notice.triggered.ability.text === ability.text,
  );
  if (hasTriggered && (isMissed || isOfState || verdict !== undefined) && clause?.verb.name !== "trigger")
    return FORCE.usual;
  const hasApplied =
    !isTriggered && trace.entries.some(({ idle, text }) => !idle && text.includes(`(“${ability.text}”)`));
  if (hasApplied && rules[0] === "121.5") return NONE;
  const isOfItself = hasTriggered && !isMissed && force === "deciding" && originsOf(trace, about).size === 1;
  if (clause && (isMissed || at !== undefined) && !isOfItself && couldBringAbout(ability, clause.verb)) return ALL;
  // A near miss is told as it happens. The rest is found only by asking.
  // It is an aside where no other card has a part in it, and that card has done something else.
  const isAside = card !== undefined && originsOf(trace, about).size === 1 && busyIn(trace).has(card);
  if (at !== undefined && force === "deciding") return isAside && (isOfOutcome || hasTriggered) ? FORCE.usual + 1 : ALL;
  if (reasons.length > 0 && force !== "deciding") return NONE;
  if (card === undefined) return ALL;
  if (isOfOutcome && at !== undefined) return busyIn(trace).has(card) ? NONE : FORCE.usual + 1;
  const isAsStands = at === undefined && rules[0] === "611.3a";
  if (isAsStands && (trace.final.state.over || (!isOfState && !isMissed && asked.has(card)))) return NONE;
  if (busyIn(trace).has(card)) return isAsStands && isOfState ? FORCE.particular : isMissed ? FORCE.usual : NONE;
  return isAsStands && !isOfState ? FORCE.usual + Number(isMissed) : ALL;
};

/** What one card does by its own text, with no other having a say, is an aside unless it is asked about. */
const ofAsides: Limit = ({ about, at, isNegative, isIdle, isDeed }, finding, bearing) => {
  const { asked, agents, cardsWithAbilities, seen, moments } = bearing;
  const cards = [...originsOf(finding.trace, about)];
  const own = cards.filter((card) => cardsWithAbilities.has(card));
  if (!isDeed || isIdle || at === undefined || cards.length === 0 || own.length > 1) return ALL;
  const isAsked = cards.some((card) => asked.has(card) || agents.has(card));
  const isAtTheMoment = seen.some((each) => isWithin(each, at));
  // Of a state, what befell the card at another time than when that came about.
  if (bearing.isOfState && moments.length > 0 && isAsked && isNegative) return isAtTheMoment ? ALL : FORCE.story;
  if (isAsked) return ALL;
  if (bearing.isOfOutcome && asked.size === 0)
    return isNegative || cardsWithAbilities.size < 2 || cards.length > 1 ? ALL : FORCE.usual + 1;
  return isAtTheMoment && (finding.clause || isNegative) ? ALL : FORCE.usual;
};

/** What one player can't do is no reason for what another does. */
const ofOtherPlayers: Limit = ({ about, rules, text, sort }, { clause, verdict, trace }, { isOfOutcome }) => {
  const [actor] = clause ? playersOf(clause.doer) : [];
  const players = about.filter(isPlayer).map((id) => playerOf(trace.final, id).name);
  const isShortfall = rules[0] === "609.3" || sort === "no choice" || text.endsWith(" nothing.");
  // What there is too little of is most often only left out of the story.
  if (isOfOutcome && (text.endsWith(" nothing.") || sort === "no choice")) return FORCE.usual;
  return isShortfall && verdict === true && (actor === undefined || !players.includes(actor)) ? NONE : ALL;
};

/** What an object is rests on effects and on what befalls it, and not on what else happens meanwhile. */
const ofCharacteristics: Limit = ({ about, rules }, { trace, traits }, { asked }) => {
  const isOfAsked = [...originsOf(trace, about)].some((id) => asked.has(id));
  return traits?.length && !isOfAsked && !rules.some((rule) => /^(61[13]|707|604)/.test(rule)) ? FORCE.usual : ALL;
};

/** That a card comes back as a new object matters if it had something to lose, or something looks for the old one. */
const ofReturns: Limit = ({ sort, about }, { trace, verdict, clause }) => {
  if (sort !== "new object" || (!clause && verdict !== undefined)) return ALL;
  const [card] = originsOf(trace, about);
  if (!clause && trace.entries.some(({ rules: [rule = ""] }) => /^702\.(79|93)a$/.test(rule))) return FORCE.usual;
  const hadMore = trace.final.state.objects.some(
    ({ id, origin, zone, presence, counters, damage, known, base }) =>
      origin === card &&
      zone === "battlefield" &&
      presence === "gone" &&
      (damage > 0 ||
        Object.values(counters).some(Boolean) ||
        (known && likeness(known.characteristics) !== likeness(base)) ||
        trace.scenes.some((scene) => eventsIn(scene, "target").some(({ target }) => target === id))),
  );
  return hadMore ? ALL : FORCE.story;
};

/** Some rules settle only one sort of question. By a ground's first rule, the most that it explains. */
const BY_RULE: Partial<Record<string, Limit>> = {
  // The order of triggers is no reason for their triggering.
  "603.3b": (_ground, { clause }) => (clause?.verb.name === "trigger" && !clause.timing ? NONE : ALL),
  "603.3d": ({ isNegative, about }, { clause, trace }, { asked }) =>
    isNegative || !clause || [...originsOf(trace, about)].some((id) => asked.has(id)) ? ALL : FORCE.story,
  // Looking back matters to whether something triggers, where another card leaves too.
  "603.10a": ({ isNegative }, { clause, stateIn }, { isPermitted, cardsWithAbilities }) =>
    isPermitted || clause?.timing || stateIn || (clause && !isNegative && cardsWithAbilities.size < 2)
      ? FORCE.story
      : ALL,
  "603.10": ({ isIdle }, _finding, { isOfState, isOfOutcome }) =>
    isIdle ? ALL : isOfOutcome ? FORCE.usual : isOfState ? FORCE.story : ALL,
  "601.2f": ({ sort }, { clause }) =>
    sort === "total cost" && !/cost|pay|spend/.test(clause?.verb.name ?? "") ? FORCE.story : ALL,
  "601.2h": (_ground, _finding, { isOfOutcome }) => (isOfOutcome ? FORCE.usual : ALL),
  "609.3": (_ground, { clause }) => (clause?.verb.name === "trigger" ? FORCE.story : ALL),
  // That a player can't lose is beside the point where the game ends all the same.
  "101.2": ({ rules }, { trace }, { isOfOutcome }) =>
    isOfOutcome && trace.final.state.over && rules.some((rule) => /^704\.5[abc]/.test(rule)) ? FORCE.story : ALL,
  "101.4": (_ground, { clause }, { isOfOutcome }) =>
    isOfOutcome || clause?.timing || clause?.verb.name === "choose" ? ALL : FORCE.story,
  "117.4": (_ground, _finding, { isPermitted }) => (isPermitted ? ALL : NONE),
  "514.3a": (_ground, { stateIn }) => (stateIn ? FORCE.story : ALL),
  "702.2b": (_ground, { clause }) => (/damage|life/.test(clause?.verb.name ?? "") ? FORCE.usual : ALL),
  "704.5b": (_ground, { clause }, { isOfOutcome }) => (isOfOutcome || isOfTheEnd(clause) ? ALL : FORCE.story),
  // That the legend rule left two permanents alone before the last part of the story is nobody's question.
  "704.5j": ({ isDeed, at = 0 }, _finding, { start, isMissed }) =>
    isDeed || isMissed || at > start ? ALL : FORCE.story,
  "704.5d": ({ about }, { clause, reasons, scenes, trace }) => {
    // A token in a graveyard is another than the creature that does not die.
    const hasDied = about.some((id) => !isPlayer(id) && objectOf(trace.final, id).zone === "graveyard");
    if (clause?.verb.name === "die" && scenes.length === 0 && hasDied) return NONE;
    return clause?.verb.says.includes("{amount") && reasons.length > 0 ? NONE : ALL;
  },
  // Where a spell goes matters only if that is asked.
  "608.2n": ({ about }, { clause, focus }) =>
    /\{word:in|exiled/.test(clause?.verb.says ?? "") && about.some((id) => focus.includes(id)) ? ALL : NONE,
};

const ofNarrowRules: Limit = (ground, finding, bearing) => {
  const [rule = ""] = ground.rules;
  // Layers decide what a card is, and only by way of that where it goes or what is put on it.
  if (rule.startsWith("613.") && /counter|\{word:in/.test(finding.clause?.verb.says ?? "")) return FORCE.usual;
  return BY_RULE[rule]?.(ground, finding, bearing) ?? ALL;
};

const isOfTheEnd = (clause: Finding["clause"]): boolean =>
  /^(lose|win|be a draw|end the game)$/.test(clause?.verb.name ?? "");

/** A rule that settles between two things explains nothing where there is only one of them. */
const ofLoneThings: Limit = ({ rules: [rule = ""] }, { trace: { scenes, entries } }, { isOfOutcome, isPermitted }) => {
  if (/^702\.(4|7)b$/.test(rule) && isPermitted) return FORCE.story;
  // Protection bears on damage by preventing it, and not by what it says of targets.
  if (rule === "115.10a" && entries.some(({ rules }) => rules.includes("615.12") || rules.includes("702.16e")))
    return FORCE.story;
  if (rule === "702.7b" && scenes.every((scene) => eventsIn(scene, "block").length === 0)) return FORCE.usual;
  const replaced = entries.filter(({ rules }) => rules.some((each) => /^61(4\.1a|5\.1)$/.test(each)));
  return rule === "614.5" && replaced.length < 2 && !isOfOutcome ? FORCE.usual : ALL;
};

const LIMITS = [
  ofLoneThings,
  ofLayers,
  ofInstructions,
  ofIdleAbilities,
  ofAsides,
  ofOtherPlayers,
  ofCharacteristics,
  ofReturns,
  ofNarrowRules,
];

export function forceFor(finding: Finding, ground: Ground): number {
  if (finding.unsure?.some((clause) => ground.text.startsWith(clause))) return NONE;
  const [rule = ""] = ground.rules;
  if (finding.clause?.timing && /^(405\.5|603\.3b)$/.test(rule)) return FORCE.deciding + FORCE.usual;
  if (rule === "616.1" && /^(most|least)$/.test(`${finding.clause?.amount}`)) return FORCE.deciding + FORCE.usual;
  if (rule === "104.4a") return FORCE.deciding + FORCE.usual;
  // What becomes of a creature is at most the background of how the game ends.
  if (isOfTheEnd(finding.clause)) {
    if (/^(704\.5[abc]|104\.[234])/.test(rule)) return Math.max(FORCE[ground.force], FORCE.particular);
    if (/^702\.(2|12)[a-z]?$/.test(rule)) return FORCE.story;
  }
  // An event that only looks like the one meant says more than one that plainly is not.
  const own =
    FORCE[ground.force] + Number(ground.isNegative === true && /^(707\.10|603\.2e|508\.3a|305\.4|708\.9)$/.test(rule));
  return Math.min(own, ...LIMITS.map((limit) => limit(ground, finding, bearingOf(finding))));
}
