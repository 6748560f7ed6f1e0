/** An answer may rest on a guess at a short name only if no other likely card would answer differently. */

import type { Reply } from "../answer/reply.ts";
import { sentence } from "../answer/say.ts";
import type { NamedCard } from "../meaning.ts";
import type { Read } from "../story/read.ts";
import type { Mention } from "../words/names.ts";

const MOST_RIVALS = 3;

interface Case {
  readonly card: NamedCard | undefined;
  readonly reply: Reply;
}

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

function takenAs(question: string, { at, end }: Mention, { card, reply }: Case): Reply {
  return { ...reply, assumed: [`“${question.slice(at, end)}” is ${card?.name}.`, ...(reply.assumed ?? [])] };
}

/** The rest of the reply is that for the likeliest card. */
function eitherCard(written: string, cases: readonly [Case, Case]): Reply {
  const [{ reply }] = cases;
  const outcomes = cases.map(({ card, reply: { answer } }) => ({ answer, when: [`“${written}” is ${card?.name}`] }));
  const gists = cases.map(
    ({ card, reply: { answer } }) => `for ${card?.name}: ${answer.split(/(?<=\.) /)[0]?.replace(/\.$/, "")}`,
  );
  return {
    ...reply,
    status: "depends",
    verdict: null,
    answer: `It depends on which card “${written}” is. ${sentence(gists.join("; "))}`,
    outcomes,
  };
}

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
  const [doubted, second] = guesses.filter(({ outsiders }) => outsiders?.length);
  if (reply.status === "unread") {
    const others = reply.unread?.length || reply.isWithheld || second ? [] : (doubted?.outsiders ?? []);
    const [only, another] = others
      .map((card) => ({ card, reply: doubted ? replyTo(withRival(question, words, doubted, card)) : reply }))
      .filter((each) => each.reply.status === "answered" && hasPartIn(each.reply, each.card));
    return doubted && only && !another ? takenAs(question, doubted, only) : reply;
  }
  // A piece of a word is a weak guess, and a "no" in which that card has no part is most likely the result of it.
  const idle = guesses.find(({ card, at, end }) => {
    const [written, name] = [question.slice(at, end).toLowerCase(), ` ${card?.name.toLowerCase()}`];
    return (
      new RegExp(` ${written.replace(/\W/g, ".")}\\w{2}`).test(name) &&
      !written.includes(" ") &&
      !hasPartIn(reply, card)
    );
  });
  if (idle && reply.verdict === "no")
    return unreadAt(question, idle, `was not understood. If it is ${idle.card?.name}, write that name in full.`);
  for (const guess of guesses) {
    const differing = (guess.rivals ?? [])
      .slice(0, MOST_RIVALS)
      .map((card) => ({ card, reply: replyTo(withRival(question, words, guess, card)) }))
      .filter(({ card: rival, reply: other }) => {
        // Nobody asks about a card that has nothing to do with what happens.
        const isBeside = !hasPartIn(other, rival) && hasPartIn(reply, guess.card);
        const isAlike = Boolean(other.verdict) === Boolean(reply.verdict);
        return other.status === "answered" && isAlike && gistOf(other) !== gistOf(reply) && !isBeside;
      });
    const [rival] = differing;
    if (rival && hasPartIn(rival.reply, rival.card) && !hasPartIn(reply, guess.card))
      return takenAs(question, guess, rival);
    if (rival && (reply.verdict ?? /^\d/.test(reply.answer)))
      return eitherCard(question.slice(guess.at, guess.end), [{ card: guess.card, reply }, rival]);
  }
  return reply;
}
