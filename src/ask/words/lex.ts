/** A question's text as the tokens of its sentences. */

import { type Token, tokenize } from "../../oracle/tokens.ts";
import type { CardNames } from "./card-names.ts";
import { IDLE, OWN_VIEW_TAGS, REPORTING, SPELLINGS, TAGS } from "./idle.ts";
import { type Mention, mentionsIn } from "./names.ts";
import type { Vocabulary } from "./vocabulary.ts";

declare module "../../oracle/tokens.ts" {
  interface Token {
    /** In a question, the name that starts here, and how many tokens it takes. */
    readonly mention?: Mention & { readonly length: number };
    /** In a question, several words between quotation marks. */
    readonly quote?: string;
    /** A question's commas are no tokens, since people put them anywhere. Lists ask for this. */
    readonly followsComma?: true;
    /** Its question names the players, as a judge's does, so it is first read without a chat's shorthand. */
    readonly isFormal?: boolean;
  }
}

/** The parser keeps a table for each different word, so all names share one, and so do all unknown words. */
const NAME = "§name";
export const UNKNOWN = "§unknown";
/** A name that is used as a verb keeps an ending, by which the grammar tells its form. */
const NAME_FORMS = { s: NAME, ed: "§named", ing: "§naming" };
const QUOTE = "§quote";
const PAUSES = new Set([",", "(", ")", "—", ":", "-"]);
const MARKS = new Set(["“", "”", "[", "]", "*", "_"]);
const STOPS = new Set([".", "?", "!", "¶"]);

export const isOfAsker = (word: string): boolean => /^(i|me|my|myself|you|your|we)$/.test(word);

export interface Lexed {
  readonly sentences: readonly (readonly Token[])[];
  /** Those that end in a question mark, or in a tag such as "right". */
  readonly asked: ReadonlySet<readonly Token[]>;
  readonly mentions: readonly Mention[];
}

interface Masked {
  readonly at: number;
  readonly end: number;
  readonly token: Pick<Token, "word" | "mention" | "quote">;
}

/** Each character stays in its place. */
export function straightened(text: string): string {
  return text
    .replace(/[‘’`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[−–]/g, "-")
    .replaceAll("(s)", "s  ")
    .replace(/\b(in )?(a )?1v1( game)?\b/gi, (words) => " ".repeat(words.length))
    .replace(/(?<= )=(?= (how|what))/g, ",")
    .replace(/(?<= )\+(?= )/g, "&")
    .replace(/\bw\/(?!o)/gi, "wi")
    .replace(/\.{2,}|…/g, (dots) => ",".padEnd(dots.length));
}

function masksIn(text: string, mentions: readonly Mention[]): Masked[] {
  const names = mentions
    .filter(({ isDoubtful }) => !isDoubtful)
    .map((mention) => ({
      ...mention,
      token: { word: NAME_FORMS[mention.ending ?? "s"], mention: { ...mention, length: 1 } },
    }));
  const quotes = [...text.matchAll(/"([^"]*)"/g)]
    .map(({ 0: all, 1: quote = "", index: at }) => ({ at, end: at + all.length, token: { word: QUOTE, quote } }))
    .filter(
      ({ at, end, token }) =>
        /\s/.test(token.quote) && !mentions.some((each) => each.at <= at + 1 && each.end >= end - 2),
    );
  return [...quotes, ...names.filter(({ at }) => !quotes.some((quote) => quote.at < at && at < quote.end))];
}

/** A tag at the end of a sentence asks what a question mark does. */
function withoutTags(tokens: readonly Token[]): Token[] {
  const tags = tokens.some(({ word }) => REPORTING.includes(word)) ? TAGS : [...OWN_VIEW_TAGS, ...TAGS];
  const lengthAt = (index: number): number =>
    tags.find(
      (words) =>
        index > 0 &&
        words.every((word, step) => tokens[index + step]?.word === word) &&
        STOPS.has(tokens[index + words.length]?.word ?? "."),
    )?.length ?? 0;
  let next = 0;
  return tokens.flatMap((token, index) => {
    if (index < next) return [];
    next = index + lengthAt(index);
    return next > index ? { ...token, word: "?" } : token;
  });
}

function withoutIdleWords(tokens: readonly Token[]): Token[] {
  // "Can it attack immediately?" asks about summoning sickness.
  const idleAt = (index: number): number =>
    (tokens[index]?.word === "immediately" && (tokens[index + 1]?.word ?? "?") === "?") ||
    // "Does just one die?" asks about the others too.
    (tokens[index]?.word === "just" &&
      /^(do|does|will|would)$/.test(tokens[index - 1]?.word ?? "") &&
      STOPS.has(tokens[index - 2]?.word ?? ".")) ||
    // "Which was just cast" and "Hill Giant, just cast," tell that it is new.
    (tokens[index]?.word === "just" &&
      /^(that|which) was just (cast|played)\b|^.+ [,(] just (cast|played) [,).]$/.test(
        tokens
          .slice(index - 2, index + 3)
          .map(({ word }) => word)
          .join(" "),
      )) ||
    (tokens[index]?.word === "thanks" && tokens[index + 1]?.word === "to")
      ? 0
      : (IDLE.find((words) => words.every((word, step) => tokens[index + step]?.word === word))?.length ?? 0);
  let skip = 0;
  return tokens.filter((_, index) => {
    skip = skip > 1 ? skip - 1 : idleAt(index);
    return skip === 0;
  });
}

/** A word that the grammar knows gets its plain form as a second reading. */
function inflected(token: Token, vocabulary: Vocabulary): Token {
  const isWord = /^\p{L}/u.test(token.word);
  const isFree = token.namesCounter || !isWord || vocabulary.has(token.word);
  const word = isFree ? token.word : (vocabulary.mended(token.word) ?? UNKNOWN);
  const plain = vocabulary.plainForm(word);
  return { ...token, word, text: word, name: plain === undefined ? undefined : { word: plain, length: 1 } };
}

export function lex(written: string, names: CardNames, vocabulary: Vocabulary): Lexed {
  const text = straightened(written);
  const mentions = mentionsIn(text, names, vocabulary);
  const masks = masksIn(text, mentions);
  const masked = masks.reduce(
    (sofar, { at, end }) =>
      sofar.slice(0, at) + "Q".repeat(end - at - 1) + (sofar[end - 1] === "s" ? "s" : "Q") + sofar.slice(end),
    text,
  );
  const plain = tokenize(masked).flatMap((token): Token[] => {
    const mask = masks.find(({ at }) => at === token.at);
    if (mask) return [{ at: mask.at, end: mask.end, text: mask.token.word, ...mask.token }];
    return [token];
  });
  const sentences: Token[][] = [[]];
  const asked = new Set<readonly Token[]>();
  let followsComma: true | undefined;
  const tokens = withoutIdleWords(withoutTags(plain)).flatMap((token) =>
    (SPELLINGS.get(token.word) ?? token.word).split(" ").map((word) => ({ ...token, word })),
  );
  const isFormal = mentions.some(({ player }) => player) && !tokens.some(({ word }) => isOfAsker(word));
  for (const [index, token] of tokens.entries()) {
    const isSign = token.word === "-" && tokens[index + 1]?.at === token.end;
    const last = token.word === "?" && sentences.findLast(({ length }) => length > 0);
    if (last) asked.add(last);
    if (STOPS.has(token.word)) sentences.push([]);
    else if (PAUSES.has(token.word) && !isSign) followsComma = true;
    else if (!MARKS.has(token.word)) {
      const doubtful = mentions.find(({ at, isDoubtful }) => isDoubtful && at === token.at);
      const length = tokens.filter(
        ({ at, word }) => at >= token.at && at < (doubtful?.end ?? 0) && word !== ",",
      ).length;
      const mention = doubtful ? { ...doubtful, length } : token.mention;
      sentences.at(-1)?.push({ ...inflected(token, vocabulary), mention, followsComma, isFormal });
      followsComma = undefined;
    }
  }
  return { sentences: sentences.filter((sentence) => sentence.length > 0), asked, mentions };
}
