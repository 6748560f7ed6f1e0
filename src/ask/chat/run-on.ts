/** Where a message's sentences really begin and end, whatever its punctuation says. */
import type { Token } from "../../oracle/tokens.ts";
import type { Clause, Sentence } from "../meaning.ts";
import { isState } from "../verb.ts";
import { OPPONENT, sideOf } from "./retell/nouns-in.ts";

const SUBJECT_WORD = /^(i|they|he|she|it|my|their|mine|theirs|opponent|there|both)$/;
const ECHO = /^(do|does|did|is|are|am|can|will|would) (not )?(i|it|he|she|they)( not| right| correct)?$/;
const EXAMPLE = /^(like|eg|such as|for example) /;

/** A name that is not set off by a comma may belong to the words before it. */
export const mayStartStatement = ({ word, followsComma, mention }: Token): boolean =>
  SUBJECT_WORD.test(word) || Boolean(followsComma && mention);

/** In "can I block the creature they have tapped", what follows is a relative clause and no sentence. */
export function standsAlone([first]: readonly Sentence[], before: Sentence, { followsComma }: Token): boolean {
  const { statements = [], question } = first ?? {};
  const said = statements[0] ?? (question?.kind === "whether" ? question.clause : undefined);
  if (!said || (before.question && question)) return false;
  // "Can I cast Shock, they cast Krosan Grip" does not say whether that is in response or afterwards.
  const isOthersSpell = ({ verb, subject }: Clause): boolean => verb.name === "cast" && sideOf(subject) === OPPONENT;
  if (before.question?.kind === "can" && statements.some(isOthersSpell)) return false;
  return Boolean(followsComma) || (before.question ? isState(said.verb) : said.object?.kind === "subject");
}

/** "Does it?", "is he right?" and "like Ornithopter" only finish the sentence before them. */
export function finishesSentence(tokens: readonly Token[]): boolean {
  const words = tokens.map(({ word }) => word).join(" ");
  return ECHO.test(words) || (EXAMPLE.test(words) && tokens.length <= 4 && tokens.at(-1)?.mention !== undefined);
}
