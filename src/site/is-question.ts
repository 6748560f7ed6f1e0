/** The home page has one box. These tell a question from a search, and both from a query with operators. */

/** "Circle of Protection: Red" has none, and nor has "with X=2". */
const OPERATOR = /(?:^|[\s(-])(?!x=)[a-z]+(?::|[<>]=?|!?=)\S|^\s*[("“]/i;
const OPENING =
  /^\s*(?:i|my|we|if|when|what|who|where|why|how|which|does|do|did|can|is|are|will|would|should)(?:['’]\w+)?\s/i;
const TELLING = /\?|\[\[|\s(?:[+&]|vs\.?|and|with|i|my|opponent)\s|\p{Ll}{2}\. /iu;
/** More words than this are no search. */
const MOST_WORDS_SOUGHT = 6;

/** By its words alone: a card's name may read like a question too. */
export function readsAsQuestion(text: string): boolean {
  if (/^\s*!/.test(text) || (OPERATOR.test(text) && !/\?\s*$/.test(text))) return false;
  return OPENING.test(text) || TELLING.test(text) || text.trim().split(/\s+/).length > MOST_WORDS_SOUGHT;
}
