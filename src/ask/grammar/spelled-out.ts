/** "Who chooses first? Does A …? Or does B …?": the last two only spell out the answers that the first allows. */
import type { PrintedCard } from "../../cards/printed.ts";
import type { Token } from "../../oracle/tokens.ts";
import type { Sentence } from "../meaning.ts";
import { UNKNOWN } from "../words/lex.ts";

const cardsIn = (tokens: readonly Token[]): PrintedCard[] =>
  tokens.flatMap(({ mention }) => mention?.card?.printed ?? []);

/** They must bring in no card and no number, and the question before them must be one of order or of who. */
export function areSpelledOut(sentences: readonly (readonly Token[])[], before: Sentence | undefined): boolean {
  const [[opening] = [], [or, again] = []] = sentences.slice(-2);
  const own = sentences.slice(-2).flat();
  const known = cardsIn(sentences.slice(0, -2).flat());
  const asked = before?.question?.kind === "whether" ? before.question.clause : undefined;
  return (
    (asked?.timing !== undefined || asked?.subject?.kind === "who") &&
    /^(do|does|will|is)$/.test(opening?.word ?? "") &&
    or?.word === "or" &&
    again?.word === opening?.word &&
    cardsIn(own).every((card) => known.includes(card)) &&
    !own.some(({ word }) => /\d/.test(word) || word === UNKNOWN)
  );
}
