/** What one playing says to a question, and what they say together. */

import type { Game } from "../../engine/game.ts";
import type { Id } from "../../engine/state/ids.ts";
import { withoutQuotes } from "../../scenario/force.ts";
import type { Reason } from "../../scenario/result.ts";
import type { Clause, Referent } from "../meaning.ts";
import type { Fork } from "../play/chooser.ts";
import type { Scene, Trace } from "../play/trace.ts";
import type { Possibility } from "../result.ts";
import type { Ground } from "./grounds/ground.ts";
import type { Trait } from "./relevance/bearing.ts";

export interface Finding {
  readonly trace: Trace;
  /** The same for playings that give the same answer. */
  readonly key: string;
  readonly verdict?: boolean;
  readonly value?: number;
  /** A sentence that gives the answer. A bare yes or no has none. */
  readonly text?: string;
  /** For a "no" to whether something happens, that it does not. */
  readonly denial?: string;
  /** The answer in a word or two, where that is not just its `value`. */
  readonly lead?: string;
  /** What was asked, if it was whether, who or how much. */
  readonly clause?: Clause<Referent>;
  /** The objects that it is about. */
  readonly focus: readonly Id[];
  /** Where it was seen. */
  readonly scenes: readonly Scene[];
  /** For a question of how things stand, the same for games that give the same answer. */
  stateIn?(game: Game): string;
  /** For a question of characteristics, those of the later layers that it asks for. */
  readonly traits?: readonly Trait[];
  /** Reasons that are known to decide it, which come before any that are picked from the explanation. */
  readonly reasons: readonly Reason[];
  /** What happened in this playing only for want of cards that the question does not name. It is no reason. */
  readonly unsure?: readonly string[];
  /** Facts that only the question brings out, which are weighed with the rest. */
  readonly grounds?: readonly Ground[];
  /** The rules that define what was asked, which are cited if nothing more particular decides. */
  readonly rules?: readonly string[];
}

export interface Conclusion {
  /** Of the plainest playing. */
  readonly finding: Finding;
  /** Several, if it depends. */
  readonly outcomes: readonly Possibility[];
  /** What the outcome depends on: "Nico's choice". */
  readonly dependsOn?: string;
}

export function settledBy(finding: Finding): Conclusion {
  return { finding, outcomes: [] };
}

export function shortAnswer({ verdict, text }: Finding): string {
  return verdict === undefined ? (text ?? "") : verdict ? "Yes." : "No.";
}

/** "Nico chooses not to pay {2}". With `isWhole`, it also says what the choice is of. */
export function choiceText({ isChance, player, about, answer }: Fork, isWhole: boolean): string {
  if (isChance) return `${about} gives ${answer}`;
  if (about.startsWith("whether to "))
    return `${player} chooses ${answer === "no" ? "not " : ""}${about.replace("whether ", "")}`;
  if (about.startsWith("X for ")) return `${isWhole ? about : "X"} is ${answer}`;
  return `${player} chooses ${answer}${isWhole ? ` (${about})` : ""}`;
}

/** Two abilities of one card are told apart by their text, which a short answer otherwise leaves out. */
function toldApart(fork: Fork, all: readonly Fork[]): Fork {
  const name = withoutQuotes(fork.answer);
  const hasTwin = all.some(({ answer }) => answer !== fork.answer && withoutQuotes(answer) === name);
  return hasTwin ? { ...fork, answer: fork.answer.replace(/^.*? \((“.*”)\)/, "$1") } : fork;
}

/** One answer if all the playings agree, and otherwise each with the choices that lead to it. */
export function concluded(first: Finding, others: readonly Finding[]): Conclusion {
  const distinct = new Map<string, Finding>();
  for (const finding of [first, ...others]) if (!distinct.has(finding.key)) distinct.set(finding.key, finding);
  if (distinct.size === 1) return settledBy(first);
  const isDeparture = (key: string, { trace }: Finding): boolean =>
    trace.departures.get(key) !== first.trace.departures.get(key);
  const turning = (finding: Finding): Trace["forks"] =>
    finding.trace.forks.filter(({ key }) =>
      finding === first ? [...distinct.values()].some((each) => isDeparture(key, each)) : isDeparture(key, finding),
    );
  const forks = [...distinct.values()].flatMap(turning);
  const subjects = new Set(forks.map(({ player, about }) => `${player} ${about}`));
  const outcomes = [...distinct.values()].map((finding) => ({
    answer: shortAnswer(finding),
    when: turning(finding).map((each) => choiceText(toldApart(each, forks), subjects.size > 1)),
  }));
  const [fork] = turning(first);
  if (fork?.isChance) return { finding: first, outcomes, dependsOn: fork.about };
  const rules = fork?.about.startsWith("whether to pay") ? ["118.12"] : fork?.rule === undefined ? [] : [fork.rule];
  const reasons = fork ? [{ text: `${fork.player} chooses ${fork.about}.`, rules }, ...first.reasons] : first.reasons;
  return {
    finding: { ...first, reasons },
    outcomes,
    dependsOn: fork
      ? `${fork.player}'s choice${subjects.size > 1 || fork.about.startsWith("whether") ? "" : ` of ${fork.about}`}`
      : "the players' choices",
  };
}
