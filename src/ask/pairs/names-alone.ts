/** Tells a question that is only names, such as "Blood Moon + Urza's Saga", from one that says something. */
import type { NamedCard } from "../meaning.ts";
import type { Read } from "../story/read.ts";
import { straightened } from "../words/lex.ts";

const MOST_CARDS = 4;
const WORKS = "(?:works?|interacts?|combos?)";
const LEAD = `(?:(?:how )?(?:does|do|would|will)|what (?:happens|about)(?: with)?|(?:what(?: is|'?s) the )?interaction(?: between| of)?)`;
const LINK = `(?:[+&/]|and|plus|with|x|vs?|versus|against|${WORKS} (?:with|against))`;
const NAMES_ALONE = new RegExp(
  `^(?:${LEAD} )?§(?: (?:${LINK} )?§)+(?: (?:${WORKS}|interactions?))?(?: together| with each other)?(?: how (?:does|do) (?:it|that|this|they) work)?$`,
);

export function namesAlone(question: string, { mentions }: Read): NamedCard[] | undefined {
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
  return cards.length >= 2 && cards.length <= MOST_CARDS ? cards : undefined;
}
