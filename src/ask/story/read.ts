/** A question's text as stories, the likeliest first. */

import type { CardSource } from "../../cards/printed.ts";
import type { Token } from "../../oracle/tokens.ts";
import { isChatter } from "../chat/chatter.ts";
import { YIELD } from "../chat/counting-up.ts";
import { inverted, opensWithCard } from "../chat/inversion.ts";
import { TOLD_FIRST } from "../chat/loose-wording.ts";
import { isPlausible } from "../chat/plausible.ts";
import { ASKED } from "../chat/questions.ts";
import { repairsOf } from "../chat/repairs.ts";
import { retold } from "../chat/retell/retell.ts";
import { finishesSentence } from "../chat/run-on.ts";
import { inSegments } from "../chat/segments.ts";
import { withListsInPlace } from "../grammar/listed-cards.ts";
import { LOOSEST, paraphrased } from "../grammar/paraphrases/reword.ts";
import { type Parsed, parseSentence, questionLanguage } from "../grammar/parse.ts";
import { mended, takenApart } from "../grammar/recasting/recast.ts";
import { areSpelledOut } from "../grammar/spelled-out.ts";
import { asksSomething } from "../grammar/wanted.ts";
import type { NamedCard, Sentence } from "../meaning.ts";
import type { Marked } from "../result.ts";
import { CardNames } from "../words/card-names.ts";
import { isPresentParticiple } from "../words/inflection.ts";
import { isOfAsker, lex, UNKNOWN } from "../words/lex.ts";
import type { Mention } from "../words/names.ts";
import { withAttacksTold } from "./attackers.ts";
import { withBackReferences } from "./back-references.ts";
import { ME, seated } from "./players.ts";
import { withTopCardOpen } from "./top-cards.ts";

const MOST_READINGS = 6;

export interface Read {
  readonly mentions: readonly Mention[];
  readonly cards: readonly NamedCard[];
  readonly readings: readonly (readonly Sentence[])[];
  /** The same before they are retold. */
  readonly said: readonly (readonly Sentence[])[];
  readonly unread: readonly Marked[];
  /** The asker is one of the players. */
  readonly isChat: boolean;
  /** Throws if there are too many. */
  players(): string[];
}

/** The likeliest reading of every sentence, and then those that differ from it in one. */
function combined(each: readonly (readonly (readonly Sentence[])[])[]): Sentence[][] {
  const withChoice = (changed: number, choice: number): Sentence[] =>
    each.flatMap((readings, at) => readings[at === changed ? choice : 0] ?? []);
  const others = each.flatMap((readings, at) => readings.slice(1).map((_, index) => ({ at, choice: index + 1 })));
  return [
    withChoice(-1, 0),
    ...others.sort((a, b) => a.choice - b.choice).map(({ at, choice }) => withChoice(at, choice)),
  ].slice(0, MOST_READINGS);
}

/** A sentence with a question mark asks something, even if it is worded as a statement. */
function parseAsked(tokens: readonly Token[], text: string): Parsed {
  const plain = parseSentence(tokens, text);
  const last = tokens.at(-1);
  if (!last || plain.readings.some((reading) => reading.some(({ question }) => question))) return plain;
  const marked = parseSentence([...tokens, { word: ASKED, text: "?", at: last.end, end: last.end }], text);
  if (marked.readings.length > 0) return marked;
  return { readings: [], unread: plain.unread.length > 0 ? plain.unread : tokens };
}

/** The readings of the words as they stand, and then those of their first paraphrase that can be read. */
function parseLoosely(tokens: readonly Token[], text: string, isAsked: boolean): Parsed {
  const parsed = (own: readonly Token[], isLast = true): Parsed =>
    (isAsked && isLast ? parseAsked : parseSentence)(own, text);
  const plain = parsed(tokens);
  const { hasIdiom, versions } = paraphrased(tokens, text, questionLanguage().vocabulary);
  for (const version of versions) {
    const parts = version.map((own) => parsed(own, own === version.at(-1)).readings);
    if (parts.every(({ length }) => length > 0))
      return { readings: [...plain.readings.slice(0, hasIdiom ? 0 : 3), ...combined(parts)], unread: [] };
  }
  return plain;
}

/** A chat leaves words out, where a judge writes long sentences. */
function parseRepaired(tokens: readonly Token[], text: string, isAsked: boolean, isChat: boolean): Parsed {
  const parse = isAsked ? parseAsked : parseSentence;
  const plain = parseLoosely(tokens, text, isAsked);
  const isRead = plain.readings.length > 0;
  if (!isChat) {
    if (isRead) return plain;
    const stop = tokens.findIndex(({ at }) => at === plain.unread[0]?.at);
    const informal = tokens.map((token) => ({ ...token, isFormal: false }));
    const ways = [
      () => takenApart(tokens, text, isAsked),
      () => parseLoosely(informal, text, isAsked).readings,
      () => mended(tokens, stop < 0 ? tokens.length - 1 : stop, text, isAsked),
    ];
    for (const way of ways) {
      const readings = way();
      if (readings.length > 0) return { readings, unread: [] };
    }
    return plain;
  }
  const repaired = (own: readonly Token[], { unread }: Parsed): Parsed | undefined => {
    const stop = own.findIndex(({ at }) => at === unread[0]?.at);
    if (own.some(({ word }) => word === UNKNOWN)) return undefined;
    for (const each of repairsOf(own, stop < 0 ? own.length - 1 : stop, isAsked)) {
      const parsed = parse(each, text);
      if (parsed.readings.length > 0) return parsed;
    }
    return undefined;
  };
  const { versions } = paraphrased(tokens, text, questionLanguage().vocabulary, isRead ? TOLD_FIRST : LOOSEST);
  const reworded = (parts: readonly (readonly Token[])[], mayRepair: boolean): Parsed | undefined => {
    const each = parts.map((own) => {
      const isLast = own === parts.at(-1);
      const parsed = (isLast ? parse : parseSentence)(own, text);
      return (parsed.readings.length === 0 && isLast && mayRepair ? repaired(own, parsed) : parsed)?.readings ?? [];
    });
    return each.length > 0 && each.every(({ length }) => length > 0)
      ? { readings: combined(each), unread: [] }
      : undefined;
  };
  for (const version of versions) {
    const parsed = reworded(version, false);
    if (parsed) return { readings: [...plain.readings.slice(0, 3), ...parsed.readings], unread: [] };
  }
  if (isRead) return plain;
  // The last wording has every paraphrase that fits.
  return repaired(tokens, plain) ?? reworded(versions.at(-1) ?? [], true) ?? plain;
}

/** A message that has asked nothing so far asks in its last sentence, if that opens with a card or has a question word. */
function lacksMark(tokens: readonly Token[], before: readonly Parsed[]): boolean {
  const hasAsked = before.some(({ readings }) => readings[0]?.some(({ question }) => question));
  return (
    !hasAsked && (opensWithCard(tokens) || tokens.some(({ word, followsComma }) => followsComma && word === "who"))
  );
}

/** `all` are the words of the whole message. With `isCut`, it is read in parts even if it can be read whole. */
function parseChat(
  tokens: readonly Token[],
  all: readonly Token[],
  text: string,
  isAsked: boolean,
  isCut: boolean,
): Parsed {
  const isIdle = (part: readonly Token[]): boolean =>
    isChatter(
      part,
      all.filter(({ at }) => !part.some((each) => each.at === at)),
      text,
    );
  const parse = (part: readonly Token[], asks: boolean): Parsed => {
    const question = asks ? inverted(part) : undefined;
    const own = parseRepaired(part, text, asks, true);
    const readings = [
      ...(question ? parseRepaired(question, text, true, true).readings.slice(0, 3) : []),
      ...own.readings,
    ];
    return readings.length > 0 ? { readings, unread: [] } : own;
  };
  const whole = parse(tokens, isAsked);
  const readPart = (part: readonly Token[], asks: boolean): Parsed["readings"] =>
    part.length === tokens.length && asks === isAsked ? [] : parse(part, asks).readings;
  const isRead = whole.readings.some(isPlausible);
  const parts = isRead && !isCut ? undefined : inSegments(tokens, isAsked, readPart, isIdle);
  return parts ? { readings: [parts], unread: [] } : whole;
}

export const asStory = (said: readonly Sentence[]): readonly Sentence[] =>
  withAttacksTold(retold(withBackReferences(said).map(withTopCardOpen)));

export function read(text: string, source: CardSource, isCut = false): Read {
  const lexed = lex(text, new CardNames(source), questionLanguage().vocabulary);
  const { asked, mentions } = lexed;
  const sentences = withListsInPlace(lexed.sentences);
  const parsed: Parsed[] = [];
  for (const [at, tokens] of sentences.entries()) {
    // "(Spending {B}{B}.)" goes on with the sentence before it.
    const isTrailing =
      !asked.has(tokens) && isPresentParticiple(tokens[0]?.word ?? "") && text[(tokens[0]?.at ?? 0) - 1] === "(";
    const before = finishesSentence(tokens) || isTrailing ? sentences[at - 1] : undefined;
    const joined = before && parseSentence([...before, ...tokens], text, 0);
    if (joined?.readings.length) parsed.splice(-1, 1, joined);
    else
      parsed.push(
        mentions.some(({ player }) => player)
          ? parseRepaired(tokens, text, asked.has(tokens), false)
          : parseChat(
              tokens,
              sentences.flat(),
              text,
              asked.has(tokens) || (asked.size === 0 && at === sentences.length - 1 && lacksMark(tokens, parsed)),
              isCut,
            ),
      );
  }
  // Among named players, a sentence that is written as a statement asks nothing where another is written as a question.
  for (const [at, { readings, unread }] of parsed.entries()) {
    const tokens = sentences[at];
    const isTold =
      asked.size > 0 &&
      parsed.length === sentences.length &&
      tokens &&
      !asked.has(tokens) &&
      text[tokens.at(-1)?.end ?? 0] === "." &&
      mentions.some(({ player }) => player);
    const told = readings.filter((reading) => reading.length === 1 || reading.every(({ question }) => !question));
    if (isTold && at < parsed.length - 1)
      parsed[at] = { readings: told, unread: told.length < readings.length && told.length === 0 ? tokens : unread };
  }
  const isLeftOpen = parsed.slice(-2).some(({ readings }) => readings.length === 0);
  if (isLeftOpen && areSpelledOut(sentences, parsed.at(-3)?.readings[0]?.at(-1))) parsed.splice(-2);
  const unread = parsed.flatMap(({ unread: tokens }): Marked[] => {
    const runs: { at: number; end: number }[] = [];
    for (const { at, end } of tokens) {
      const last = runs.at(-1);
      if (last && !/[\p{L}\d]/u.test(text.slice(last.end, at))) last.end = Math.max(last.end, end);
      else runs.push({ at, end });
    }
    return runs.map(({ at, end }) => ({ text: text.slice(at, end), at, end }));
  });
  const isRead = parsed.length > 0 && parsed.every(({ readings }) => readings.length > 0);
  // "Can it?" asks about something that was told before.
  const isFounded = ([first]: readonly Sentence[]): boolean =>
    first?.question?.kind !== "can that" || first.statements.length > 0;
  const asksAmount = sentences.some((tokens) =>
    tokens.some(({ word }, at) => word === "how" && /^m(uch|any)$/.test(tokens[at + 1]?.word ?? "")),
  );
  // No rule may take the words that ask for an amount, and leave a question of yes or no.
  const isWhole = (reading: readonly Sentence[]): boolean =>
    !asksAmount ||
    reading.some(
      ({ question }) =>
        question && (!("clause" in question) || asksSomething([question.clause]) || question.clause.verb === YIELD),
    );
  const said = isRead
    ? combined(parsed.map(({ readings }) => readings))
        .filter(isFounded)
        .filter(isWhole)
    : [];
  const named = new Set(mentions.flatMap(({ player }) => player ?? []));
  if (sentences.flat().some(({ word }) => isOfAsker(word))) named.add(ME);
  return {
    mentions,
    cards: [
      ...new Map(
        mentions.flatMap(({ card, isDoubtful }) => (card && !isDoubtful ? [[card.printed, card] as const] : [])),
      ).values(),
    ],
    said,
    readings: said.map(asStory),
    unread,
    isChat: named.has(ME) || named.size === 0,
    players: () => seated(named),
  };
}
