/** A chat often asks in the order of a statement: "Bolt kill a Bear?", "Bolt can hit a planeswalker?". */

import type { Token } from "../../oracle/tokens.ts";

const AUXILIARY = /^(can|could|will|would)$/;
/** The subject's own words end before these. */
const BREAKS = /^(and|but|if|when|because|so|that|which|i|they)$/;

/** A card is its subject, and it is one clause, apart from what it supposes. */
export function opensWithCard(tokens: readonly Token[]): boolean {
  const at = /^(my|the|a)$/.test(tokens[0]?.word ?? "") ? 1 : 0;
  return tokens[at]?.mention?.card !== undefined;
}

/** The same words as a question. A denial is left alone, since a yes to it could be taken either way. */
export function inverted(tokens: readonly Token[]): Token[] | undefined {
  const [first] = tokens;
  const end = tokens.findIndex(({ word }) => BREAKS.test(word));
  const main = end < 0 ? tokens : tokens.slice(0, end);
  if (
    !first ||
    !opensWithCard(tokens) ||
    tokens[end]?.word === "and" ||
    main.some(({ word }) => /^(not|no|never|is|are)$/.test(word))
  )
    return undefined;
  if (tokens.some(({ word, followsComma }) => followsComma || /^(how|what|who|where|does)$/.test(word)))
    return undefined;
  const own = main.find(({ word }) => AUXILIARY.test(word));
  const auxiliary = own ?? { word: "does", text: "does", name: { word: "do", length: 1 }, at: first.at, end: first.at };
  return [auxiliary, ...tokens.filter((each) => each !== own)];
}
