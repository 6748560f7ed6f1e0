/** Words that are left out, most often because they are said once for two clauses, and are put back. */

import type { Token } from "../../oracle/tokens.ts";

const PREPOSITION = /^(to|from|on|onto|into|for|in|by|with|at|targeting|as)$/;
const NO_VERB = /^(§|a$|the$|their$|its$|it$|them$|they$|and$|or$|of$|'s$|\W|\d)/;
const LONGEST_CLAUSE = 12;

const prepositionIn = (tokens: readonly Token[]): number => tokens.findIndex(({ word }) => PREPOSITION.test(word));

/** "Puts X into their hand and Y into their graveyard", "equips it to X and then to Y": the verb, and what it has once. */
export function* withVerbRepeated(tokens: readonly Token[]): Generator<readonly Token[]> {
  for (const [link, { word }] of tokens.entries()) {
    if (word !== "and" && word !== "then") continue;
    const rest = tokens.slice(link + 1);
    const own = prepositionIn(rest.slice(0, LONGEST_CLAUSE / 2));
    for (let from = link - 2; own >= 0 && from > Math.max(0, link - LONGEST_CLAUSE); from--) {
      const [verb, ...after] = tokens.slice(from, link);
      const parallel = prepositionIn(after);
      if (
        !verb ||
        parallel < 0 ||
        NO_VERB.test(verb.word) ||
        (PREPOSITION.test(verb.word) && verb.word !== "targeting")
      )
        continue;
      yield tokens.toSpliced(link + 1, 0, verb, ...after.slice(0, own === 0 ? parallel : 0));
    }
  }
}

/** "How much is dealt to X and to Y?" and "can they cast X or cycle Y?" are two questions that share their first words. */
export function* sharingWords(tokens: readonly Token[]): Generator<(readonly Token[])[]> {
  const at = tokens.findLastIndex(({ word }) => word === "and" || word === "or");
  const [before, [link, ...after]] = [tokens.slice(0, at), tokens.slice(at)];
  // "…, and how much to Y?"
  const rest =
    after[0]?.word === "how" && before[0]?.word === "how" && after[1]?.word === before[1]?.word
      ? after.slice(2)
      : after;
  const isOfCan = before.some(({ word }) => word === "can");
  const isParallel = ({ word }: Token): boolean =>
    PREPOSITION.test(word) ? word === rest[0]?.word : isOfCan && link?.word === "or";
  for (let from = at - 1; from >= 2; from--)
    if (before.slice(from, from + 1).some(isParallel)) yield [before, [...before.slice(0, from), ...rest]];
}

const SPARE = /^(a|the|to|then|own|even)$/;

/** Slips that make another word, which can't stand after "their". */
const MISTYPED: ReadonlyMap<string, string> = new Map(Object.entries({ had: "hand", and: "hand", won: "own" }));

/** A slip of the pen near the word at which reading stopped: a word twice, a small one too many, or no article. */
export function* withSlipMended(tokens: readonly Token[], stop: number): Generator<readonly Token[]> {
  for (const [at, token] of tokens.entries()) {
    if (Math.abs(at - stop) > 2 || at === 0) continue;
    const meant = /^(their|'s|the)$/.test(tokens[at - 1]?.word ?? "") ? MISTYPED.get(token.word) : undefined;
    if (meant) yield tokens.with(at, { ...token, word: meant, text: meant, name: undefined });
    if (SPARE.test(token.word) || (token.word === tokens[at - 1]?.word && !NO_VERB.test(token.word)))
      yield tokens.toSpliced(at, 1);
    else if (!NO_VERB.test(token.word))
      yield tokens.toSpliced(at, 0, { word: "the", text: "the", at: token.at, end: token.at });
  }
}
