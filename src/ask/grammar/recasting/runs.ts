/** Runs of a sentence's words, and the few things that can be told of them without parsing. */
import { isTypeWord } from "../../../oracle/nouns/vocabulary.ts";
import type { Token } from "../../../oracle/tokens.ts";
import { isPresentParticiple } from "../../words/inflection.ts";
import { questionLanguage } from "../parse.ts";

export type Run = readonly Token[];

/** One or more sentences that say what another does. A question comes last. */
export type Version = readonly Run[];

/** Each version is only a guess until its parts are read. */
export type Shape = (run: Run, isAsked: boolean) => Iterable<Version>;

export const wordAt = (run: Run, at: number): string => run[at]?.word ?? "";

export const hasWord = (run: Run, words: RegExp): boolean => run.some(({ word }) => words.test(word));

export const isCard = (token: Token | undefined): boolean =>
  token?.mention?.card !== undefined && !token.mention.isDoubtful;

export const isPlayer = (token: Token | undefined): boolean =>
  token?.mention?.player !== undefined || /^(they|he|she)$/.test(token?.word ?? "");

/** Words that the asker did not write, at the place of `near`. */
export function added(text: string, near: Run): Token[] {
  const at = near[0]?.at ?? 0;
  return text.split(" ").map((word) => {
    const plain = questionLanguage().vocabulary.plainForm(word);
    const name = plain === undefined ? undefined : { word: plain, length: 1 };
    return { word, text: word, at, end: at, name, isFormal: near[0]?.isFormal };
  });
}

/** The runs one after another, with no comma between them. */
export function joined(...runs: readonly Run[]): Token[] {
  return runs.flatMap((run) => run.map((token, at) => (at === 0 ? { ...token, followsComma: undefined } : token)));
}

/** "Casting it" as "cast it". Undefined if the run does not start with such a participle. */
export function finiteForm(run: Run): Run | undefined {
  const [first, ...rest] = run;
  const plain = first && isPresentParticiple(first.word) ? first.name?.word : undefined;
  return plain === undefined ? undefined : [...added(plain, run), ...rest];
}

/** The player who is the subject of the last main clause, or else the first who is named. */
export function subjectOf(run: Run): Run | undefined {
  const isNamed = (token: Token, at: number): boolean => isPlayer(token) && wordAt(run, at + 1) !== "'s";
  const opens = (token: Token, at: number): boolean =>
    at === 0 || token.followsComma === true || /^(and|but|then|while|so)$/.test(wordAt(run, at - 1));
  const token = run.findLast((each, at) => isNamed(each, at) && opens(each, at)) ?? run.find(isNamed);
  return token && [token];
}

/** The noun that ends just before `at`, as it is spoken of a second time. */
export function nounBefore(run: Run, at: number): Run | undefined {
  const last = run[at - 1];
  if (!last || last.mention?.player) return last && [last];
  if (!isCard(last) && !isTypeWord(last.word) && !/^(card|spell)s?$/.test(last.word)) return undefined;
  const isOwned = wordAt(run, at - 2) === "'s" && run[at - 3]?.mention?.player;
  return isOwned ? run.slice(at - 3, at) : [...added("the", [last]), { ...last, followsComma: undefined }];
}

/** Where a phrase that starts at `from` may end: at a comma, before a conjunction, or with the run. The longest first. */
export function endsAfter(run: Run, from: number): number[] {
  const ends = [...run.keys()].filter(
    (at) => at > from + 1 && (run[at]?.followsComma ?? /^(and|but|then)$/.test(wordAt(run, at))),
  );
  return [run.length, ...ends.toReversed()];
}

export const without = (run: Run, from: number, to: number): Run =>
  /^(and|but|then)$/.test(wordAt(run, to)) ? run.toSpliced(from, to - from) : joined(run.slice(0, from), run.slice(to));

const ASKING =
  /^(do|does|did|will|would|can|could|may|must|is|are|was|were|should|who|whose|what|which|how|where|when|why)$/;

export const startsQuestion = (run: Run): boolean => ASKING.test(wordAt(run, 0));
