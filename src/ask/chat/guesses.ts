/** An answer may rest on a guess at a short name only if no other likely card would answer differently. */
import { listed } from "../../engine/characteristics/words/names.ts";
import type { Reply } from "../answer/reply.ts";
import type { NamedCard } from "../meaning.ts";
import type { Read } from "../story/read.ts";
import type { Mention } from "../words/names.ts";

const MOST_RIVALS = 3;

function withRival(question: string, { mentions }: Read, guess: Mention, { name }: NamedCard): string {
  return mentions
    .filter(({ card }) => card?.printed === guess.card?.printed)
    .reduceRight(
      (text, { at, end, ending = "" }) => `${text.slice(0, at)}[[${name}${ending}]]${text.slice(end)}`,
      question,
    );
}

const gistOf = ({ status, verdict, answer }: Reply): string =>
  `${status} ${verdict ?? answer.split(". ")[0]?.match(/\d+/g)}`;
const hasPartIn = ({ events = [] }: Reply, card: NamedCard | undefined): boolean =>
  events.some(({ text }) => card && text.includes(card.name));

const unreadAt = (question: string, { at, end }: Mention, answer: string): Reply => ({
  status: "unread",
  answer: `“${question.slice(at, end)}” ${answer}`,
  unread: [{ text: question.slice(at, end), at, end }],
});

/** `replyTo` answers another wording of the question. */
export function despiteGuesses(question: string, words: Read, reply: Reply, replyTo: (other: string) => Reply): Reply {
  const guesses = words.mentions.filter(({ isGuess }) => isGuess);
  if (reply.status === "unsupported") {
    const isBlamed = (name: string): Mention | undefined => guesses.find(({ card }) => card?.printed.name === name);
    const [guess, ...others] = (reply.unsupported ?? []).map(({ card }) => isBlamed(card));
    return guess && !others.includes(undefined)
      ? unreadAt(question, guess, `was not understood. If it is ${guess.card?.name}, write that name in full.`)
      : reply;
  }
  if (reply.status === "unread") return reply;
  for (const guess of guesses) {
    const differing = (guess.rivals ?? []).slice(0, MOST_RIVALS).filter((rival) => {
      const other = replyTo(withRival(question, words, guess, rival));
      // Nobody asks about a card that has nothing to do with what happens.
      const isBeside = !hasPartIn(other, rival) && hasPartIn(reply, guess.card);
      return other.status === "answered" && gistOf(other) !== gistOf(reply) && !isBeside;
    });
    const names = [guess.card, ...differing].map((card) => `[[${card?.name}]]`);
    if (differing.length > 0)
      return unreadAt(question, guess, `could be ${listed(names, "or")}, and the answer differs. Which is meant?`);
  }
  return reply;
}
