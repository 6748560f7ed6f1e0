/** Every reading of each sentence of a question, the likeliest first. */

import { ORACLE } from "../../compile/language.ts";
import { Grammar } from "../../oracle/grammar.ts";
import { parse } from "../../oracle/parser.ts";
import type { Token } from "../../oracle/tokens.ts";
import { mayStartStatement, standsAlone } from "../chat/run-on.ts";
import type { Sentence } from "../meaning.ts";
import { checkTime } from "../time-limit.ts";
import { VERBS } from "../verbs/index.ts";
import { UNKNOWN } from "../words/lex.ts";
import { Vocabulary } from "../words/vocabulary.ts";
import { alternatives } from "./alternatives.ts";
import { appositions } from "./appositions.ts";
import { asides } from "./asides.ts";
import { sentence } from "./categories.ts";
import { clauses } from "./clauses.ts";
import { events } from "./events.ts";
import { sharingWords, withSlipMended, withVerbRepeated } from "./gapping.ts";
import { gaps, hasGap, withGaps } from "./gaps.ts";
import { costOf, isShorthand, keyOf, rulesOf } from "./likelihood.ts";
import { linking } from "./linking.ts";
import { modals } from "./modals.ts";
import { moments } from "./moments.ts";
import { nouns } from "./nouns.ts";
import { partitives } from "./partitives.ts";
import { questions } from "./questions.ts";
import { references } from "./references.ts";
import { rephrasings } from "./rephrasings.ts";
import { sharedWords } from "./shared-words.ts";
import { subordinates } from "./subordinates.ts";
import { times } from "./times.ts";

const MOST_READINGS = 6;
const LONGEST_SENTENCE = 90;
const MOST_BREAKS = 2;
const ASKS = new Set(["who", "whom", "whose", "what", "which", "how", "where"]);
const PLAYERS = new Set(["opponent", "player", "anyone", "anybody"]);
const EXTREMES = new Set("maximum max greatest most highest largest minimum least lowest smallest fewest".split(" "));
/** It may stand before a question word. */
const FRONTED = /^(in|to|under|on|with|for|from|into|onto|by)$/;
const LONGEST_AMOUNT = 9;
const INVERTS = new Set("do does did will would can could must is am are was were should may has have".split(" "));

const ASKS_FOR_SOMETHING = /:"(who|which|how many|asked|most|least|aspects|outcome)"|"(wordIsAsked|timing)":/;

let english: { grammar: Grammar; vocabulary: Vocabulary } | undefined;

export function questionLanguage(): { grammar: Grammar; vocabulary: Vocabulary } {
  if (english) return english;
  const rules = [
    ...ORACLE.grammar.rules,
    ...rulesOf([
      nouns,
      references,
      clauses,
      linking,
      times,
      questions,
      modals,
      alternatives,
      partitives,
      sharedWords,
      gaps,
      asides,
      rephrasings,
      moments,
      events,
      subordinates,
      appositions,
      VERBS,
    ]),
  ];
  english = { grammar: new Grammar(rules), vocabulary: new Vocabulary(rules, sentence) };
  return english;
}

function* moved(tokens: readonly Token[], from: number, end: number): Generator<readonly Token[]> {
  for (let to = end + 2; to <= tokens.length; to++)
    yield [...tokens.slice(0, from), ...tokens.slice(end, to), ...tokens.slice(from, end), ...tokens.slice(to)];
}

/** "How much life does A gain" is read as "does A gain how much life", with the words tried in each later place. */
function* wordOrders(tokens: readonly Token[]): Generator<readonly Token[]> {
  yield tokens;
  const extreme = tokens.findIndex(({ word }) => EXTREMES.has(word));
  // "What is the most damage that A can deal" has no verb that marks the end of the words that are moved.
  for (let end = extreme + 2; extreme >= 3 && end <= extreme + LONGEST_AMOUNT; end++)
    yield* moved(tokens, extreme - 3, end);
  const asks = tokens.findLastIndex(
    ({ word }, at) => ASKS.has(word) && (word !== "which" || !INVERTS.has(tokens[at + 1]?.word ?? "")),
  );
  const verb = tokens.findIndex(({ word }, at) => at > asks && INVERTS.has(word));
  if (asks < 0 || verb < 0) return;
  const from = FRONTED.test(tokens[asks - 1]?.word ?? "") ? asks - 1 : asks;
  yield* moved(tokens, from, verb);
}

const unlikely = new WeakSet<Sentence>();
/** No reading of the same words is likelier. */
export const isAsLikely = (reading: Sentence): boolean => !unlikely.has(reading);

export interface Parsed {
  /** A run-on sentence is read as several. */
  readonly readings: readonly (readonly Sentence[])[];
  /** If there is none, the words at which reading stopped. */
  readonly unread: readonly Token[];
}

function parseWhole(tokens: readonly Token[], text: string): { readings: Sentence[]; furthest: number } {
  const found = new Map<string, { value: Sentence; cost: number }>();
  const isFormal = tokens.some((token) => token.isFormal);
  /** Returns the index at which reading stopped. */
  const readIn = (order: readonly Token[], isMoved: boolean): number => {
    checkTime();
    const result = parse(questionLanguage().grammar, sentence, order, text);
    for (const reading of result.overflowed ? [] : result.readings) {
      const key = keyOf(reading.value);
      // A question word that was moved must not get lost, leaving a question of yes or no.
      if ((isMoved && !ASKS_FOR_SOMETHING.test(key)) || hasGap(reading.value)) continue;
      if (isFormal && isShorthand(reading)) continue;
      found.set(key, { value: reading.value, cost: costOf(reading, key, isFormal) });
    }
    return result.furthest;
  };
  const tried = [...wordOrders(tokens)].map((order) => ({ order, stop: readIn(order, order !== tokens) }));
  for (const { order, stop } of found.size === 0 ? tried : [])
    for (const gapped of withGaps(order, stop)) readIn(gapped, order !== tokens);
  const furthest = Math.max(
    ...tried.map(({ order, stop }) => (order[stop] ? tokens.indexOf(order[stop]) : tokens.length - 1)),
  );
  const sorted = [...found.values()].sort((a, b) => a.cost - b.cost);
  for (const { value, cost } of sorted) if (cost > (sorted[0]?.cost ?? 0)) unlikely.add(value);
  const readings = sorted.map(({ value }) => value);
  return { readings: readings.slice(0, MOST_READINGS), furthest };
}

const startsQuestion = ({ word = "" }: Partial<Token> = {}): boolean =>
  ASKS.has(word) || word === "why" || (INVERTS.has(word) && !/^ha/.test(word));

/** "Which creatures, if any, die?" allows for the answer "none", as every such question does. */
function withoutIfAny(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex(({ word }, index) => {
    const next = tokens[index + 2];
    const isAside = !next || next.followsComma || INVERTS.has(next.word);
    return word === "if" && /^(any(thing|one|where)?|either|ever)$/.test(tokens[index + 1]?.word ?? "") && isAside;
  });
  return at > 0 && tokens.slice(0, at).some(({ word }) => ASKS.has(word) || word === "when")
    ? tokens.toSpliced(at, 2)
    : tokens;
}

export function parseSentence(written: readonly Token[], text: string, mayRunOn = MOST_BREAKS): Parsed {
  const tokens = withoutIfAny(written);
  const unknown = tokens.filter(({ word }) => word === UNKNOWN);
  if (unknown.length > 0) return { readings: [], unread: unknown };
  if (tokens.length > LONGEST_SENTENCE) return { readings: [], unread: tokens.slice(LONGEST_SENTENCE) };
  const whole = parseWhole(tokens, text);
  if (whole.readings.length > 0) return { readings: whole.readings.map((only) => [only]), unread: [] };
  const links = (at: number): boolean => /^(and|so|but|if|or)$/.test(tokens[at]?.word ?? "");
  const breaks = mayRunOn > 0 ? [...tokens.keys()].slice(2, -1) : [];
  for (const at of breaks.toSorted((a, b) => Number(links(b)) - Number(links(a)))) {
    const isLink = links(at);
    const first = tokens[isLink ? at + 1 : at];
    // "Attacks Nico, who blocks" asks nothing.
    const followsPlayer =
      tokens[at - 1]?.mention?.player ?? (!first?.followsComma && PLAYERS.has(tokens[at - 1]?.word ?? ""));
    if (!isLink && /^who(se)?$/.test(first?.word ?? "") && followsPlayer) continue;
    // "Can they choose which resolves first?" is one question.
    if (!isLink && first?.isFormal && !first.followsComma && ASKS.has(first.word)) continue;
    const isFronted =
      first?.followsComma && FRONTED.test(first.word) && ASKS.has(tokens[at + Number(isLink) + 1]?.word ?? "");
    if (!isFronted && !startsQuestion(first) && first?.word !== "if" && tokens[at]?.word !== "if") continue;
    const { readings: firsts } = parseWhole(tokens.slice(0, at), text);
    const rests = firsts.length > 0 ? parseSentence(tokens.slice(at), text, mayRunOn - 1).readings : [];
    const readings = firsts.flatMap((first) => rests.map((rest) => [first, ...rest]));
    if (readings.length > 0) return { readings: readings.slice(0, MOST_READINGS), unread: [] };
  }
  for (const [at, token] of tokens.entries()) {
    if (mayRunOn === 0 || at < 2 || !mayStartStatement(token)) continue;
    const { readings: firsts } = parseWhole(tokens.slice(0, at), text);
    const rests = firsts.length > 0 ? parseSentence(tokens.slice(at), text, mayRunOn - 1).readings : [];
    // Only the likeliest readings decide, or an unlikely one would be taken just because it allows the break.
    if (!firsts[0] || !rests[0] || !standsAlone(rests[0], firsts[0], token)) continue;
    const readings = firsts.flatMap((first) => rests.map((rest) => [first, ...rest]));
    return { readings: readings.slice(0, MOST_READINGS), unread: [] };
  }
  const whose = tokens.findIndex(({ word }, at) => word === "whose" && tokens[at - 1]?.mention?.player);
  const [owner, word] = tokens.slice(whose - 1);
  if (whose > 0 && owner && word) {
    // "Targeting Nico, whose only creature is X" goes on as "Nico's only creature is X".
    const [first, second] = [
      tokens.slice(0, whose),
      [owner, { ...word, word: "'s", text: "'s", name: undefined }, ...tokens.slice(whose + 1)],
    ].map((part) => parseWhole(part, text).readings[0]);
    if (first && second && !first.question) return { readings: [[first, second]], unread: [] };
  }
  for (const fuller of mayRunOn > 0 ? withVerbRepeated(tokens) : []) {
    const told = parseWhole(fuller, text).readings.filter(({ question }) => !question);
    if (told.length > 0) return { readings: told.map((only) => [only]), unread: [] };
  }
  for (const parts of mayRunOn > 0 ? sharingWords(tokens) : []) {
    const [first, second] = parts.map((part) => parseWhole(part, text).readings[0]);
    if (first?.question && second?.question) return { readings: [[first, second]], unread: [] };
  }
  // Only in a sentence that names a player, since a chat leaves words out that are no slips.
  const isJudges = mayRunOn === MOST_BREAKS && tokens.some(({ mention }) => mention?.player);
  for (const mended of isJudges ? withSlipMended(tokens, whole.furthest) : []) {
    const { readings } = parseWhole(mended, text);
    if (readings.length > 0) return { readings: readings.map((only) => [only]), unread: [] };
  }
  return { readings: [], unread: tokens.slice(whole.furthest) };
}
