/** How closely a ground is tied to what is asked. */

import { isPlayer } from "../../../engine/state/ids.ts";
import { exists } from "../../../engine/state/read.ts";
import { withoutQuotes } from "../../../scenario/force.ts";
import type { Clause, Referent } from "../../meaning.ts";
import type { Finding } from "../finding.ts";
import type { Ground } from "../grounds/ground.ts";
import { castOf, isWithin, originsOf } from "../stretches.ts";
import { bearingOf } from "./bearing.ts";

/** The stems of the words in which the verb is told: "gain" and "life". */
export function topicOf({ verb, word }: Clause<Referent>): RegExp | undefined {
  const own =
    verb.says
      .replace(/\{\w+:(counter|card)\}/g, "$1")
      .replace(/\{.*?\}/g, "")
      .match(/[a-z]{4,}/g) ?? [];
  const stems = [...own, ...(word?.match(/[a-z]{3,}/gi) ?? [])].map((each) => each.replace(/(?<=.{3})(e?s|ed)$/, ""));
  return stems.length > 0 ? new RegExp(`\\b(${stems.join("|")})`, "i") : undefined;
}

/** Counts the ways in which a ground is tied to the finding. */
export function tiesTo(finding: Finding): (ground: Ground) => number {
  const { trace, scenes, verdict, clause } = finding;
  const { asked, agents, seen, causes, moments, start, isMissed, isOfState } = bearingOf(finding);
  const topic = clause && topicOf(clause);
  const { named } = castOf(trace);
  const isOfEnd = /^(be a draw|end the game)$/.test(clause?.verb.name ?? "");
  const last = scenes.at(-1);
  const isEvent = last !== undefined && last.notice.kind !== "passes" && last.notice.kind !== "pause";
  return ({ about, at, text, sort, isNegative, force, rules, isOfBystander, isOfAskedObject, isDeed }) => {
    const isLayerChange = sort === "change in a layer";
    const [isSeen, isCause] = [seen, causes].map((stretches) => stretches.some((each) => isWithin(each, at)));
    const cards = [...originsOf(trace, about)];
    const isOnTopic = topic?.test(force === "story" && !isNegative ? withoutQuotes(text) : text) ?? false;
    // What comes after an event did not cause it, but can say why there was no more of it.
    const isAfter = isEvent && at !== undefined && at >= last.said;
    const isSameTurn = at !== undefined && trace.entries[at]?.turn === last?.game.state.turn.number;
    const isLimit = verdict === undefined && isNegative && isSameTurn;
    if (isAfter && !isLimit && !(isSeen && (force === "deciding" || isLayerChange))) return 0;
    const [turn] = isOfState && verdict === true ? moments : [];
    if (turn && isDeed && !isNegative && at !== undefined && at >= turn.said) return 0;
    // Something else that failed to happen, at another time, is no reason for what did.
    if (isNegative && verdict === true && isEvent && at !== undefined && !isCause && !isOnTopic) return 0;
    if (isLayerChange && at !== undefined && at < start && !about.every((id) => exists(trace.resolved, id))) return 0;
    // What a spell costs bears only on a question of that, or of whether it can be cast.
    if (rules[0] === "601.2f" && (topic ? !isOnTopic : isOfState && finding.stateIn)) return 0;
    const isTelling =
      (isEvent || isOfState) &&
      moments.some(({ said, earlier }) => at !== undefined && at < said && at >= (earlier?.said ?? 0));
    // A rule that names no card is about the whole situation, and a card that only stands by was named for a reason.
    const isOfAsked =
      cards.some((card) => asked.has(card)) ||
      isOfBystander === true ||
      (isOfEnd && about.some(isPlayer)) ||
      (about.length === 0 && force !== "story");
    const isOfAgent = cards.some((card) => agents.has(card));
    return (
      Number(isSeen) +
      Number(isCause) +
      Number(isTelling) +
      (isOfAsked || (isOfAgent && (isMissed || (!isDeed && force === "deciding"))) ? 2 : Number(isOfAgent)) +
      2 * Number(isOfAskedObject === true && isOfState && force === "deciding") +
      // Where two of the named cards meet is most likely what the question is about.
      Math.min(2, cards.filter((card) => named.has(card)).length) +
      // That it was to happen is no reason why it did not.
      Number(isOnTopic) * (isMissed ? (isNegative || /\b(would|not|no|instead)\b/.test(text) ? 2 : 0) : 1) +
      Number(at === undefined || at >= start || (isOfState && isSeen)) +
      // What did not happen explains a "no", and seldom a "yes".
      (isNegative ? Number(isMissed) - Number(verdict === true && isEvent) : 0)
    );
  };
}
