/** Puts what the playings of a story showed into the words and fields of an answer. */
import { explained } from "../../game/board.ts";
import { forkText } from "../play/chooser.ts";
import type { Trace } from "../play/trace.ts";
import type { Played } from "../play-story.ts";
import type { AskResult } from "../result.ts";
import type { Read } from "../story/read.ts";
import { because } from "./because.ts";
import { type Conclusion, shortAnswer } from "./finding.ts";
import { scenarioOf } from "./scenario.ts";

export type Reply = Partial<AskResult> & Pick<AskResult, "status" | "answer">;

function shown(trace: Trace, question: string, { mentions }: Read): Partial<AskResult> {
  const guesses = mentions.flatMap(({ card, isGuess, at, end }) =>
    card && isGuess ? `“${question.slice(at, end)}” is ${card.name}.` : [],
  );
  const chosen = trace.forks.filter(({ isTold }) => !isTold).map((fork) => `${forkText(fork)}.`);
  return {
    assumed: [...new Set([...guesses, ...trace.draft.assumed, ...chosen])],
    scenario: scenarioOf(trace, question),
    events: explained(trace.final, trace.entries),
  };
}

function answerText({ finding, outcomes, dependsOn }: Conclusion, reason: string | undefined): string {
  if (outcomes.length > 0)
    return `It depends on ${dependsOn}. ${outcomes
      .slice(0, 3)
      .map(({ answer, when }) => `If ${when.join(" and ")}: ${answer}`)
      .join(" ")}`;
  const why = finding.verdict ? (finding.text ?? reason) : reason;
  return [shortAnswer(finding), ...(why === undefined || why === shortAnswer(finding) ? [] : [why])].join(" ");
}

export function replyTo(played: Played, question: string, words: Read): Reply {
  if ("impossible" in played) {
    const { trace, refusal } = played.impossible;
    return {
      ...shown(trace, question, words),
      status: "impossible",
      answer: `That can't happen. ${refusal?.text}`,
      because: refusal ? [refusal] : [],
    };
  }
  const { conclusions } = played;
  const findings = conclusions.map(({ finding }) => finding);
  const reasons = because(findings);
  const outcomes = conclusions.flatMap((each) => each.outcomes);
  const [first] = findings;
  const verdict = findings.slice(1).some((each) => each.verdict !== undefined && each.verdict !== first?.verdict)
    ? undefined
    : first?.verdict;
  const last = findings.at(-1);
  return {
    ...(last && shown(last.trace, question, words)),
    status: outcomes.length > 0 ? "depends" : "answered",
    verdict: outcomes.length > 0 || verdict === undefined ? null : verdict ? "yes" : "no",
    answer: conclusions
      .map((each) => answerText(each, conclusions.length === 1 ? reasons[0]?.text : undefined))
      .join(" "),
    because: reasons,
    outcomes,
  };
}
