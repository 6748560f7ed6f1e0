/** The bots that a program may put in a game's seats. */
import { botNamed } from "../bots/bots.ts";
import type { Answer, Question } from "../game/asked.ts";
import { IllegalAnswer } from "../game/check-answer.ts";
import type { View } from "../game/seen.ts";
import { UserError } from "../text/user-error.ts";

export type BotName = "random" | "default";

/** A bot of your own. It answers a question from what its seat may see. */
export type BotFunction = (question: Question, view: View) => Answer;

type Player = BotName | BotFunction | null;

/** By seat. */
export function checkedBots(bots: BotName | BotFunction | readonly Player[], seats: number): readonly Player[] {
  const isList = typeof bots === "object" && Array.isArray(bots);
  const list: readonly Player[] = isList ? bots : Array.from({ length: seats }, () => bots);
  if (list.length > seats) throw new UserError(`There are ${list.length} bots for ${seats} seats.`);
  for (const bot of list) {
    if (typeof bot === "string") botNamed(bot);
    else if (typeof bot !== "function" && !(isList && bot === null))
      throw new UserError(
        'A bot is "default", "random" or a function (question, view) that returns an answer. Give one, or a list by seat with null for a seat that has none.',
      );
  }
  return list;
}

export function returnedAnswer(answer: Answer): Answer {
  if (answer instanceof Promise)
    throw new IllegalAnswer('A bot must answer at once, and not with a promise. To wait for an answer, use "apply".');
  if (answer === undefined || answer === null)
    throw new IllegalAnswer(`The bot returned ${answer}. It must return an answer, such as question.assumed.`);
  return answer;
}
