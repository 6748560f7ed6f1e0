/** The grounds that the explanation of the game states, and those that the engine gives when asked. */

import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Sentence } from "../../../engine/explanation.ts";
import { whyIdle } from "../../../engine/reasons/why-not.ts";
import { type Id, isObject, isPlayer } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { forceOf, isOfStep, PROCEDURE } from "../../../scenario/force.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { castOf, eventsIn, originsOf } from "../stretches.ts";
import type { Ground } from "./ground.ts";

/** 608.2h: what the source of damage last was makes a difference only if that gives the damage some other result. */
function isOfPlainDamage(entries: Trace["entries"], at: number): boolean {
  const hasKeyword = entries
    .slice(at + 1, at + 4)
    .some(({ rules }) => rules.some((rule) => /^(702\.|704\.5h)/.test(rule)));
  return entries[at]?.rules.join() === "608.2h,113.7a" && !hasKeyword;
}

/** 608.2b: that a target is illegal, and what comes of that, are one point. */
function illegalTarget(entries: Trace["entries"], entry: Sentence, at: number): Partial<Ground> {
  const [, spell, why] = /^A target of (.*?) is illegal now\. (.*)$/.exec(entry.text) ?? [];
  const rules = entry.rules.filter((rule) => rule !== "115.1");
  const next = entries.slice(at + 1).find((each) => each.sort !== "illegal target");
  if (next?.rules[0] === "608.2b" && next.tone === "did-not")
    return {
      text: `${spell} does not resolve, because its target is illegal. ${why}`,
      rules: [...next.rules, ...rules],
      force: "deciding",
    };
  // A bestowed or mutating spell goes on as a creature spell, which the next sentences tell.
  const goesOn = entries
    .slice(at + 1, at + 4)
    .some(({ rules: [rule = ""] }) => /^(702\.103e|702\.140b|608\.3)/.test(rule));
  const text = `${spell} has a legal target left, so it resolves and does nothing to the illegal one. ${why}`;
  return goesOn ? {} : { text, rules, force: "deciding" };
}

/** Where a sentence is put otherwise as a reason than as a part of the story. */
function asReason({ entries, final, scenes }: Trace, entry: Sentence, at: number): Partial<Ground> {
  const { text, rules, about, tone, basisOf } = entry;
  const [player] = about.filter(isPlayer).map((id) => nameOf(final, id));
  if (entry.sort === "illegal target") return { ...illegalTarget(entries, entry, at), isDeed: false };
  if (tone === "assumed") return { text: text.replace(/: [^:]*$/, ".") };
  if (rules[0] === "603.3b" && tone === "happened")
    return { text: `${player} chooses the order in which their triggered abilities go on the stack.` };
  if (entry.sort === "replacement" && rules.includes("702.35a"))
    return {
      text: "A card with madness is still discarded, though it goes to exile.",
      rules: ["702.35a", "701.9a"],
      force: "usual",
      isDeed: false,
    };
  const lastsWhile = ({ game }: Scene): boolean =>
    game.state.effects.some(
      ({ duration, frame }) =>
        duration.lasts === "while" &&
        about.some((id) => isObject(id) && objectOf(final, id).origin === objectOf(game, frame.source).origin),
    );
  if (rules[0] === "611.2b" && tone === "happened" && scenes.some(lastsWhile))
    return {
      text: `${text.slice(0, -1)} for good, as soon as its “for as long as” stops being true.`,
      force: "deciding",
      at: undefined,
      isDeed: false,
      isOfBystander: true,
    };
  const missed = entry.idle?.ability;
  const hasTriggered = scenes.some(({ notice }) => notice.kind === "triggered" && notice.triggered.ability === missed);
  // Of an ability that does trigger, it is a further time that is in question.
  if (hasTriggered) return { text: text.replace(/ does not trigger(?=,)/, " does not trigger another time") };
  // What is copied is told just before the copy is made, and is about that too.
  if (tone === "because" && rules.includes("707.2"))
    return { about: [...about, ...(entries.slice(at).find((each) => each.tone === "happened")?.about ?? [])] };
  const hasInstead = (id: Id): boolean =>
    isObject(id) &&
    objectOf(final, id).base.abilities.some(
      (each) => each.kind === "spell" && /\b[Ii]f [^.]* instead\b|\binstead if\b/.test(each.text),
    );
  // A spell's own "instead" is a self-replacement effect, which comes before any other.
  if (basisOf?.kind === "if" && about.some(hasInstead)) return { rules: [...rules, "614.15"] };
  return { text: text.replace(/^(.+?)( would .*, but )\1( \(“)/, "$1$2its own ability$3") };
}

function isNoReason(entries: Trace["entries"], entry: Sentence, at: number): boolean {
  const { rules, tone, routine, text } = entry;
  const [rule] = rules;
  if (routine || rule === undefined || (PROCEDURE.has(rule) && forceOf(entry) === "story")) return true;
  // A size is told again whenever it changes, and the last word on it comes from `layerGrounds`.
  if (rule === "613.4" || (tone === "assumed" && rule !== "616.1") || / is not legal\. /.test(text)) return true;
  if (rule === "608.2b" && entry.sort !== "illegal target") return entries[at - 1]?.sort === "illegal target";
  return rule === "400.7" && entries[at + 1]?.rules[0] === "610.3b";
}

export function toldGrounds(trace: Trace): Ground[] {
  const { entries } = trace;
  return entries.flatMap((entry, at): Ground[] => {
    if (isNoReason(entries, entry, at)) return [];
    const { text, rules, about, tone, sort, idle, basisOf } = entry;
    // The layers are told as they change, and hold from then on.
    const isSettled =
      tone === "because" && rules.some((rule) => rule.startsWith("613")) && sort !== "change in a layer";
    const ground: Ground = {
      text,
      rules,
      about,
      sort,
      at: isSettled ? undefined : at,
      force: isOfPlainDamage(entries, at) ? "usual" : forceOf(entry),
      isNegative: tone === "did-not",
      isIdle: idle !== undefined,
      ability: basisOf ? undefined : (idle?.ability ?? undefined),
      basisOf,
      isDeed: tone !== "because" || basisOf?.kind === "if",
    };
    return [{ ...ground, ...asReason(trace, entry, at) }];
  });
}

const MOST_LOOKED_INTO = 6;
const FORCE_OF_WEIGHT = {
  subtle: "deciding",
  absent: "deciding",
  plain: "usual",
  told: undefined,
  far: "story",
  nothing: "story",
  worked: undefined,
} as const;

/** A card is named because the asker thinks that it may matter, so why its abilities did nothing is part of the answer. */
export function idleGrounds(trace: Trace, asked: ReadonlySet<Id>, isMissed: boolean): Ground[] {
  const { final } = trace;
  const isOnlyCopied = (origin: Id): boolean =>
    trace.draft.placed.some(({ label, entry }) => entry.gone === true && label === trace.names.labelOf(final, origin));
  const hasCombat = trace.scenes.some((scene) => eventsIn(scene, "attack").length > 0);
  return [...castOf(trace).named].slice(0, MOST_LOOKED_INTO).flatMap((origin) => {
    const last = final.state.objects.findLast((each) => each.origin === origin && each.presence !== "arriving");
    return (last ? whyIdle(final, last.id) : []).flatMap(({ text, rules, weight, ability }): Ground[] => {
      // To be in another zone than an ability works in is the lot of most cards at some time.
      const isOfBystander =
        !asked.has(origin) &&
        !trace.entries.some((entry) => entry.about.some((id) => originsOf(trace, [id]).has(origin)));
      // That a keyword such as landwalk has nothing to do is nobody's question.
      if (rules[0] === "113.1" || rules[0] === "612.1" || (rules[0] === "611.3a" && ability?.rule)) return [];
      const usual = rules[0] === "113.6" ? "story" : FORCE_OF_WEIGHT[weight];
      // Nobody names a card for a step that the story does not reach, or for how it entered before the story.
      const isRemote =
        rules[0] === "113.6"
          ? !isMissed
          : weight === "nothing" &&
            (isOfStep(text) || /did not enter\.$/.test(text) || (!hasCombat && /\b(attack|block|combat)/.test(text)));
      if (isRemote || text.includes("the event that it waits for") || (weight !== "subtle" && isOnlyCopied(origin)))
        return [];
      const isDoubted = isOfBystander || (isMissed && asked.has(origin) && weight === "nothing");
      const force =
        usual === "story" && isDoubted ? (isMissed && weight === "nothing" ? "particular" : "usual") : usual;
      const isTold = trace.entries.some((entry) => entry.text === text);
      return force && !isTold
        ? [
            {
              text,
              rules,
              about: [origin],
              force,
              isNegative: true,
              isIdle: true,
              ability,
              isUnprovoked: weight === "nothing",
              isOfBystander,
            },
          ]
        : [];
    });
  });
}
