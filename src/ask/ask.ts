/** A question in English in, its answer out. */
import type { CardSource } from "../cards/printed.ts";
import { compileCard, describeRefusal } from "../compile/compile.ts";
import { renumbered } from "../rules/renumber.ts";
import { type Reply, replyTo } from "./answer/reply.ts";
import { NotUnderstood } from "./not-understood.ts";
import { playStory } from "./play-story.ts";
import type { AskResult } from "./result.ts";
import { Stage } from "./stage/stage.ts";
import { bind } from "./story/bind.ts";
import { type Read, read } from "./story/read.ts";

export const LONGEST_QUESTION = 2000;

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
