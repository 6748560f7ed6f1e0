/** A question in English in, its answer out. */
import type { CardSource } from "../cards/printed.ts";
import { compileCard, describeRefusal } from "../compile/compile.ts";
import { explained } from "../game/board.ts";
import { renumbered } from "../rules/renumber.ts";
import { because } from "./answer/because.ts";
import { type Conclusion, shortAnswer } from "./answer/finding.ts";
import { scenarioOf } from "./answer/scenario.ts";
import { NotUnderstood } from "./not-understood.ts";
import { forkText } from "./play/chooser.ts";
import type { Trace } from "./play/trace.ts";
import { type Played, playStory } from "./play-story.ts";
import type { AskResult } from "./result.ts";
import { Stage } from "./stage/stage.ts";
import { bind } from "./story/bind.ts";
import { type Read, read } from "./story/read.ts";

export const LONGEST_QUESTION = 2000;

type Reply = Partial<AskResult> & Pick<AskResult, "status" | "answer">;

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

function replyTo(played: Played, question: string, words: Read): Reply {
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

function reply(question: string, words: Read, cards: CardSource): Reply {
  const refused = words.cards.flatMap(({ printed }) => {
    const compiled = compileCard(printed);
    return compiled.ok ? [] : `${printed.name} is not supported: ${compiled.refusals.map(describeRefusal).join("; ")}.`;
  });
  if (refused.length > 0) return { status: "unsupported", answer: refused.join(" ") };
  const { readings, unread } = words;
  if (readings.length === 0)
    return {
      status: "unread",
      unread,
      answer: `These words were not understood: ${unread.map(({ text }) => `“${text}”`).join(", ")}.`,
    };
  const stage = new Stage(cards);
  const troubles: string[] = [];
  for (const sentences of readings) {
    try {
      return replyTo(playStory(stage, bind(sentences, words.players())), question, words);
    } catch (error) {
      if (!(error instanceof NotUnderstood)) throw error;
      stage.maySupplyCause = true;
      troubles.push(error.message);
    }
  }
  return { status: "unread", answer: troubles[0] ?? "" };
}

export function ask(question: string, cards: CardSource): AskResult {
  const blank = {
    question,
    verdict: null,
    because: [],
    assumed: [],
    scenario: null,
    cards: [],
    outcomes: [],
    unread: [],
    events: [],
  };
  if (question.length > LONGEST_QUESTION)
    return { ...blank, status: "unread", answer: `A question has at most ${LONGEST_QUESTION} characters.` };
  const words = read(question, cards);
  const result = { ...blank, cards: words.cards.map(({ printed }) => printed.name), ...reply(question, words, cards) };
  return { ...renumbered(result, cards), question, scenario: result.scenario };
}
