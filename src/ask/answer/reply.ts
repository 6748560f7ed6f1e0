/** Puts what the playings of a story showed into the words and fields of an answer. */

import { listed } from "../../engine/characteristics/words/names.ts";
import { explained } from "../../game/board.ts";
import { withoutQuotes } from "../../scenario/force.ts";
import type { Reason } from "../../scenario/result.ts";
import type { Trace } from "../play/trace.ts";
import type { Played } from "../play-story.ts";
import type { AskResult } from "../result.ts";
import type { Stage } from "../stage/stage.ts";
import type { Read } from "../story/read.ts";
import { assumedIn } from "./assumed.ts";
import { reasonsFor } from "./because.ts";
import type { Conclusion, Finding } from "./finding.ts";
import { sentence } from "./say.ts";
import { scenarioOf } from "./scenario.ts";
import { type Wording, wordingFor } from "./wording.ts";

export interface Reply extends Partial<AskResult> {
  readonly status: AskResult["status"];
  readonly answer: string;
  /** The story was played, and it is only the answer that could not be trusted. */
  readonly isWithheld?: boolean;
}

const MOST_OUTCOMES_SAID = 4;

const clauseOf = (text: string): string => text.replace(/\.$/, "");

function dependsText({ outcomes, dependsOn }: Conclusion, words: Wording): string {
  const said = (text: string): string => words.lowered(clauseOf(words.brief(text)));
  const cases = outcomes
    .slice(0, MOST_OUTCOMES_SAID)
    .map(({ answer, when }) => `if ${listed(when.map(said))}, ${said(answer).replaceAll("; ", ", ")}`);
  const more = outcomes.length - cases.length;
  const all =
    more > 0 ? [...cases, `and there ${more > 1 ? `are ${more} more outcomes` : "is one more outcome"}`] : cases;
  return `It depends on ${said(dependsOn ?? "")}. ${sentence(all.join("; "))}`;
}

/** The first of the reasons that the answer has not said, or just the part of it that is new. */
function whyText(answer: string, reasons: readonly Reason[], words: Wording): string | undefined {
  const ending = (text: string, count: number): string =>
    clauseOf(text).toLowerCase().split(" ").slice(-count).join(" ");
  const isSaid = (text: string): boolean => {
    const told = text.replace(" because of lethal damage", "");
    return answer.toLowerCase().includes(ending(told, told === text ? 4 : 2));
  };
  const reason = reasons.map(({ text }) => words.brief(text)).find((text) => !isSaid(text));
  const [, effect, cause] = /^(.*?)(?:,? because (?!of )|: )(.*)$/.exec(reason ?? "") ?? [];
  const isJustSaid = effect !== undefined && clauseOf(answer).toLowerCase().endsWith(ending(effect, 3));
  const rest = reason?.startsWith(`${clauseOf(answer)}, because of `)
    ? reason.slice(clauseOf(answer).length + 2)
    : undefined;
  if (rest) return `That is ${rest}`;
  return isJustSaid && cause ? `That is because ${words.lowered(cause)}` : reason;
}

/** After "No.", it need not be said again that the thing does not happen. */
function withoutDenial({ text }: Reason, denial: string | undefined): string {
  const [, effect = "", cause] = /^(.*?), because (?!of )(.*)$/.exec(withoutQuotes(text)) ?? [];
  const isDenial = `${effect.replace(" did not ", " does not ")}.` === denial;
  return isDenial && cause && !cause.startsWith("it ") ? cause : text;
}

function answerText(
  { verdict, value, text, denial, lead }: Finding,
  grounds: readonly Reason[],
  words: Wording,
): string {
  const reason = grounds[0] && words.brief(withoutDenial(grounds[0], denial));
  const stated = text ?? denial;
  const told = stated === undefined ? undefined : words.brief(stated);
  if (verdict !== undefined) return [verdict ? "Yes." : "No.", reason ?? told].filter(Boolean).join(" ");
  if (told === undefined) return reason ?? "";
  const why = whyText(told, grounds, words);
  const opening = lead ?? (value === undefined || Number.parseInt(told, 10) === value ? undefined : `${value}`);
  if (opening === undefined) return [told, why].filter(Boolean).join(" ");
  if (reason?.startsWith(clauseOf(told)) || (lead !== undefined && reason)) return `${opening}. ${reason}`;
  // There is nothing to tell of what does not happen at all.
  if (value === 0 && (reason || /\b(Nobody|nothing)\b/.test(told)))
    return [`${opening}.`, reason].filter(Boolean).join(" ");
  const cause = why?.replace(/^That is because/, ", because");
  return `${opening}. ${cause ? words.brief(clauseOf(told) + (cause === why ? `: ${words.lowered(cause)}` : cause)) : told}`;
}

/** The answers to several questions in one sentence, and then the first reason. */
function severalText(
  conclusions: readonly Conclusion[],
  grounds: readonly (readonly Reason[])[],
  words: Wording,
): string {
  const parts = conclusions.map((each, at) =>
    each.outcomes.length > 0
      ? dependsText(each, words).replace(". If ", ": if ")
      : answerText({ ...each.finding, value: undefined, lead: undefined }, [], words)
          .replace(/^(Yes|No)\. (.*)$/, (_all, word: string, rest: string) => `${word}, ${words.lowered(rest)}`)
          .replace(/^(Yes|No)\.$/, (all, word: string) =>
            at === 0 ? all : `to the ${at === 1 ? "second" : "next"} question, ${word.toLowerCase()}`,
          ),
  );
  const told = sentence(parts.map((part, at) => clauseOf(at === 0 ? part : words.lowered(part))).join("; "));
  const reasons = grounds.flatMap((each) => whyText(told, each, words) ?? []);
  const [one, other] = [...new Set(reasons)];
  const isJoined =
    one !== undefined && other !== undefined && !/[;:]|^That is/.test(one + other) && !other.startsWith("That is");
  return [told, isJoined ? `${clauseOf(one)}; ${words.lowered(other)}` : one].filter(Boolean).join(" ");
}

function shown(trace: Trace, findings: readonly Finding[], question: string, read: Read): Partial<AskResult> {
  return {
    assumed: assumedIn(trace, findings, question, read),
    scenario: scenarioOf(trace, findings, question),
    events: explained(trace.final, trace.entries),
  };
}

export function replyTo(stage: Stage, played: Played, question: string, read: Read): Reply {
  if ("impossible" in played) {
    const { trace, refusal } = played.impossible;
    const words = wordingFor(trace);
    return {
      ...shown(trace, [], question, read),
      status: "impossible",
      answer: ["That can't happen.", ...(refusal ? [words.brief(refusal.text)] : [])].join(" "),
      because: refusal ? [{ text: words.full(refusal.text), rules: refusal.rules }] : [],
    };
  }
  const { conclusions } = played;
  const findings = conclusions.map(({ finding }) => finding);
  const [first] = findings;
  const last = findings.at(-1);
  if (!first || !last) return { status: "unread", answer: "Nothing is asked." };
  const words = wordingFor(last.trace);
  const reasons = reasonsFor(stage, findings);
  const outcomes = conclusions.flatMap((each) => each.outcomes);
  const isSplit = findings.some((each) => each.verdict !== undefined && each.verdict !== first.verdict);
  const verdict = isSplit || outcomes.length > 0 ? undefined : first.verdict;
  const [only] = conclusions;
  const answer =
    conclusions.length > 1 || !only
      ? severalText(conclusions, reasons.deciding, words)
      : outcomes.length > 0
        ? dependsText(only, words)
        : answerText(first, reasons.deciding[0] ?? [], words);
  return {
    ...shown(last.trace, findings, question, read),
    status: outcomes.length > 0 ? "depends" : "answered",
    verdict: verdict === undefined ? null : verdict ? "yes" : "no",
    answer: [answer, ...(last.trace.draft.provisos ?? [])].join(" "),
    because: reasons.all.map(({ text, rules }) => ({ text: words.full(text), rules })),
    outcomes: outcomes.map(({ answer, when }) => ({
      answer: words.full(answer),
      when: when.map((each) => words.lowered(words.full(each))),
    })),
  };
}
