/** "Which of the following cards …? A, B and C": the list is put where it is announced. */

import { many, oneOf } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import type { Token } from "../../oracle/tokens.ts";
import { bareNoun } from "./categories.ts";
import { cardName, thing } from "./nouns.ts";

const ANNOUNCES = /^(following|these)$/;
const OF_ANY_CARD = /^(cards|creatures|spells|permanents|lands|artifacts|enchantments)$/;

const isListed = ({ mention, word }: Token): boolean => mention?.card !== undefined || word === "and" || word === "or";

function inPlace(tokens: readonly Token[], cards: readonly Token[]): Token[] | undefined {
  const which = tokens.findIndex(({ word }, at) => word === "which" && tokens[at + 1]?.word === "of");
  const last = tokens.findIndex(({ word }, at) => at > which && at <= which + 3 && ANNOUNCES.test(word));
  const names = cards.filter(({ mention }) => mention);
  if (which < 0 || last < 0 || names.length < 2 || !cards.every(isListed)) return undefined;
  const end = last + 1 + Number(OF_ANY_CARD.test(tokens[last + 1]?.word ?? ""));
  return [...tokens.slice(0, which + 2), ...names, ...tokens.slice(end)];
}

/** The sentences, with a list that is a sentence of its own, or the end of the question, moved into that question. */
export function withListsInPlace(sentences: readonly (readonly Token[])[]): (readonly Token[])[] {
  for (const [at, tokens] of sentences.entries()) {
    const whole = inPlace(tokens, sentences[at + 1] ?? []);
    if (whole) return sentences.toSpliced(at, 2, whole);
    const words = tokens.findLastIndex((each) => !isListed(each));
    const start = tokens.findIndex(({ followsComma }, index) => index > words && followsComma);
    const own = start < 0 ? undefined : inPlace(tokens.slice(0, start), tokens.slice(start));
    if (own) return sentences.with(at, own);
  }
  return [...sentences];
}

export const listedCards: Text = [
  rule(bareNoun, t`which [one|ones] of ${many(oneOf(t`[and|or] ${cardName}`), 1)}`, (cards) =>
    cards.length < 2
      ? undefined
      : {
          kind: "some",
          count: "which",
          of: {
            kind: "list",
            join: "and",
            of: cards.map((card) => thing("bare", { card, qualities: [], number: "one" })),
          },
        },
  ),
];
