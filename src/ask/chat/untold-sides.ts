/** Whose a card is, where the question does not say, is our guess. It may not be what decides the answer. */

import { contains } from "../../oracle/tree.ts";
import type { Reason } from "../../scenario/result.ts";
import type { Clause, NamedCard, Sentence } from "../meaning.ts";
import { Ambiguous } from "../not-understood.ts";
import type { Read } from "../story/read.ts";
import { cardIn, conditionsOf, everyNounIn, isNamedIn, sideOf } from "./retell/nouns-in.ts";

function isSideTold(sentence: Sentence, card: NamedCard): boolean {
  const { statements, question } = sentence;
  const clauses = [...statements, ...(question && "clause" in question ? [question.clause] : [])];
  const isPlayers = (said: Clause): boolean =>
    (sideOf(said.subject) !== undefined && isNamedIn([{ verb: said.verb, object: said.object }], card)) ||
    conditionsOf(said).some(isPlayers);
  return (
    clauses.some(isPlayers) ||
    contains(sentence, ({ isOwn }) => isOwn === true) ||
    everyNounIn(sentence).some((noun) => noun.kind === "thing" && noun.whose && cardIn(noun)?.name === card.name)
  );
}

/** 102.2: the deciding reason is that a player is not an opponent of the card's controller. */
export function requireSidesTold(deciding: Reason | undefined, { cards, said: [sentences = []] }: Read): void {
  const card = deciding?.rules.includes("102.2") ? cards.find(({ name }) => deciding.text.includes(name)) : undefined;
  if (card && !sentences.some((each) => isSideTold(each, card)))
    throw new Ambiguous(`That rests on who controls ${card.name}, which the question does not say.`);
}
