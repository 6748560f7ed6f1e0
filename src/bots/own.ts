/** A bot that a program brings: a function from a question and a view to an answer. */
import type { Answer, Question } from "../game/asked.ts";
import type { Bot } from "../game/bot.ts";
import { actionAmong, checkedAnswer, IllegalAnswer } from "../game/check-answer.ts";
import type { View } from "../game/seen.ts";

/** A bot of your own. It answers a question from what its seat may see. */
export type BotFunction = (question: Question, view: View) => Answer;

export function returnedAnswer(answer: Answer): Answer {
  if (answer instanceof Promise)
    throw new IllegalAnswer('A bot must answer at once, and not with a promise. To wait for an answer, use "apply".');
  if (answer === undefined || answer === null)
    throw new IllegalAnswer(`The bot returned ${answer}. It must return an answer, such as question.assumed.`);
  return answer;
}

/** What it throws, or an illegal answer, stops the game with a message that names the bot. */
export function ownBot(name: string, answerTo: BotFunction): Bot {
  const blaming = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw new Error(`The bot ${name} failed: ${error instanceof Error ? error.message : error}`, { cause: error });
    }
  };
  return {
    name,
    act: (sight, actions) =>
      blaming(() => actionAmong(actions, returnedAnswer(answerTo(sight.question(), sight.view())))),
    decide: (sight, decision) =>
      blaming(() => checkedAnswer(decision, returnedAnswer(answerTo(sight.question(), sight.view())))),
  };
}
