/** Tells a question that is only names, such as "Blood Moon + Urza's Saga", from one that says something. */

import { contains } from "../../oracle/tree.ts";
import { conditionsOf, nounsIn } from "../chat/retell/nouns-in.ts";
import type { NamedCard, Noun } from "../meaning.ts";
import type { Read } from "../story/read.ts";
import { isState } from "../verb.ts";
import { straightened } from "../words/lex.ts";
import { isBracketed } from "../words/names/full.ts";
import type { Mention } from "../words/names.ts";
import { abilitiesIn } from "./traits.ts";

const MOST_CARDS = 4;
const WORKS = "(?:works?|interacts?|combos?|stacks?)";
const LEAD = `(?:(?:how )?(?:does|do|would|will)|what (?:happens|about)(?: with)?|(?:what(?: is|'?s) the )?interaction(?: between| of)?)`;
const LINK = `(?:[+&/]|and|plus|with|x|vs?|versus|against|${WORKS} (?:with|against))`;
const NAMES_ALONE = new RegExp(
  `^(?:${LEAD} )?§(?: (?:${LINK} )?§)+(?: (?:${WORKS}|interactions?))?(?: together| with each other)?(?: how (?:does|do) (?:it|that|this|they) work)?$`,
);

/** "What happens with Humility and Opalescence both out?" tells of nothing that happens, and asks how they bear on each other. */
function asksOnlyOfCards({ readings, cards }: Read): boolean {
  const [only, second] = readings[0] ?? [];
  if (only?.question?.kind !== "outcome" || only.question.of || second || cards.length !== 2) return false;
  const told = [...only.statements, ...conditionsOf(only.question)];
  const isNamed = (noun: Noun): boolean =>
    noun.kind === "subject" ||
    (noun.kind === "thing" && noun.card !== undefined && !noun.whose && noun.relatives.length === 0);
  return told.every(({ verb }) => isState(verb)) && nounsIn(told).every(isNamed);
}

export function namesAlone(question: string, words: Read): readonly NamedCard[] | undefined {
  if (asksOnlyOfCards(words)) return words.cards;
  const { mentions } = words;
  const tried = [mentions.filter(({ isDoubtful }) => !isDoubtful), mentions].map((some) =>
    some.filter(({ card }) => card),
  );
  const names = tried.find((some) => {
    // In "does Shock hit Ornithopter", the verb is a card's name too.
    if (some.slice(1, -1).some(({ isDoubtful, at }) => isDoubtful && !/(,|[+&/]|and) *$/.test(question.slice(0, at))))
      return false;
    const masked = some.reduceRight(
      (text, { at, end }) => `${text.slice(0, at)} § ${text.slice(end)}`,
      straightened(question),
    );
    return NAMES_ALONE.test(
      masked
        .toLowerCase()
        .replace(/[\s,.:?!"[\]]+/g, " ")
        .trim(),
    );
  });
  const cards = [...new Map(names?.flatMap(({ card }) => (card ? [[card.printed, card] as const] : []))).values()];
  // "Lifelink" is the keyword, and not the Aura of that name.
  const isKeyword = ({ card, at, isDoubtful }: Mention): boolean =>
    isDoubtful === true &&
    !isBracketed(question, at) &&
    abilitiesIn(card).some((each) => contains(each, ({ keyword }) => keyword === card?.name.toLowerCase()));
  return !names?.some(isKeyword) && cards.length >= 2 && cards.length <= MOST_CARDS ? cards : undefined;
}
