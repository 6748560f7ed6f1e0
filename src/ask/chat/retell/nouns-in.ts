/** The nouns and the conditions of clauses that are not yet bound. */

import { contains } from "../../../oracle/tree.ts";
import type { Thing } from "../../meaning.ts";
import { type Clause, type NamedCard, type Noun, ROLES, type Sentence, SUBJECT, type Time } from "../../meaning.ts";
import { isPermanentCard } from "../../story/discourse.ts";
import { ME } from "../../story/players.ts";
import { isState } from "../../verb.ts";

const PLACES = ["subject", ...ROLES] as const;
export const I: Noun = { kind: "player", name: ME };
/** Who casts a spell that is only named. It is the asker, unless the rest of the question shows otherwise. */
export const SOMEBODY: Noun = { ...I };
export const OPPONENT: Noun = { kind: "opponent" };

/** "Right away". */
export const AT_ONCE = { kind: "this turn" } as const;

/** The game has one opponent, who stands for them all. */
export const EACH_OPPONENT: Noun = { ...OPPONENT };

export const IT: Noun = { kind: "pronoun", word: "it" };
export const isIt = (noun: Noun): boolean => noun.kind === "pronoun" && noun.word === "it";

export const cardIn = (noun: Noun | undefined): NamedCard | undefined =>
  noun?.kind === "thing" ? noun.card : undefined;

export function spellIn(noun: Noun | undefined): NamedCard | undefined {
  const card = cardIn(noun);
  return card && !isPermanentCard(card) ? card : undefined;
}

export const definite = (noun: Noun): Noun =>
  noun.kind === "thing" && noun.determiner === "a" ? { ...noun, determiner: "the", relatives: [] } : noun;

/** Which of the two players of a chat it is, if it is one. */
export function sideOf(noun: Noun | undefined): Noun | undefined {
  if (noun?.kind === "player") return noun.name === ME ? I : undefined;
  return noun?.kind === "opponent" || (noun?.kind === "pronoun" && noun.word === "they") ? OPPONENT : undefined;
}

export const otherSide = (side: Noun): Noun => (side === I ? OPPONENT : I);

/** The noun in that role, with the subject in its own place. */
export const inRole = (said: Clause, role: (typeof ROLES)[number]): Noun | undefined =>
  said[role] === SUBJECT ? said.subject : said[role];

export const conditionsOf = ({ times = [] }: Pick<Clause, "times">): Clause[] =>
  times.flatMap((time) => ("clause" in time ? time.clause : []));

export function withNouns(said: Clause, change: (noun: Noun) => Noun): Clause {
  const changed = (noun: Noun): Noun =>
    noun.kind === "ability" ? { ...noun, of: noun.of && changed(noun.of) } : change(noun);
  const own = PLACES.flatMap((place) => (said[place] ? [[place, changed(said[place])] as const] : []));
  const inner = (clauses?: readonly Clause[]): Clause[] | undefined => clauses?.map((each) => withNouns(each, change));
  return { ...said, ...Object.fromEntries(own), details: inner(said.details), purposes: inner(said.purposes) };
}

function within(noun: Noun | undefined): Noun[] {
  if (noun?.kind === "ability" || noun?.kind === "some") return within(noun.of);
  return noun?.kind === "list" ? noun.of.flatMap(within) : noun ? [noun] : [];
}

/** In the order in which they are said. */
export function nounsIn(clauses: readonly Clause[]): Noun[] {
  return clauses.flatMap((said) => [
    ...PLACES.flatMap((place) => within(said[place])),
    ...nounsIn([...(said.details ?? []), ...(said.purposes ?? [])]),
  ]);
}

/** The sentence with each clause changed in the order of events: a condition before the clause that it is of. */
export function withClauses(sentence: Sentence, change: (said: Clause, isAsked: boolean) => Clause): Sentence {
  const inTime = (time: Time): Time => ("clause" in time ? { ...time, clause: whole(time.clause) } : time);
  const whole = (said: Clause, isAsked = false): Clause => change({ ...said, times: said.times?.map(inTime) }, isAsked);
  const statements = sentence.statements.map((said) => whole(said));
  const { question } = sentence;
  if (question && "clause" in question)
    return { ...sentence, statements, question: { ...question, clause: whole(question.clause, true) } };
  return {
    ...sentence,
    statements,
    question: question && "times" in question ? { ...question, times: question.times.map(inTime) } : question,
  };
}

/** Those of what is told, supposed and asked. */
export function everyNounIn(sentence: Sentence): Noun[] {
  const all: Noun[] = [];
  withEveryNoun(sentence, (noun) => {
    all.push(...within(noun));
    return noun;
  });
  return all;
}

/** `before` is told first. */
export function withEveryNoun(
  sentence: Sentence,
  change: (noun: Noun) => Noun,
  before: readonly Clause[] = [],
): Sentence {
  const { statements, question, ...rest } = withClauses(sentence, (said) => withNouns(said, change));
  const isOfNoun = question?.kind === "outcome" || question?.kind === "aspects";
  return {
    ...rest,
    statements: [...before, ...statements],
    question: isOfNoun && question.of ? { ...question, of: change(question.of) } : question,
  };
}

export const deed = (verb: Clause["verb"], subject: Noun, object: Noun): Clause => ({
  verb,
  subject,
  doer: SUBJECT,
  object,
});
export const isNamedIn = (told: readonly Clause[], card: NamedCard): boolean =>
  contains(told, ({ name }) => name === card.name);
export const isEvent = ({ verb }: Clause): boolean => !isState(verb);
export const isNew = (noun: Noun | undefined, told: readonly Clause[]): noun is Thing =>
  noun?.kind === "thing" &&
  !noun.wanted &&
  (noun.card
    ? !isNamedIn(told, noun.card)
    : noun.determiner === "a" || nounsIn(told).every((each) => each.kind !== "thing"));
