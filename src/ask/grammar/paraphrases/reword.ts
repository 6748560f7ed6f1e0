/** Puts a sentence's words into others of the same meaning, which the grammar has. */

import { isManaAbility } from "../../../engine/mana/abilities.ts";
import type { Token } from "../../../oracle/tokens.ts";
import { lazily, memoized } from "../../../text/memoized.ts";
import { LOOSE_WORDING } from "../../chat/loose-wording.ts";
import { PLAYERS_PARAPHRASES } from "../../chat/paraphrases.ts";
import type { NamedCard } from "../../meaning.ts";
import { abilitiesIn } from "../../pairs/traits.ts";
import { targetSlotsIn } from "../../stage/card-facts.ts";
import { isPermanentCard, typeLineOf } from "../../story/discourse.ts";
import { UNKNOWN } from "../../words/lex.ts";
import type { Vocabulary } from "../../words/vocabulary.ts";
import { COMBAT_AND_PAST } from "./combat-and-past.ts";
import { DEEDS } from "./deeds.ts";
import { IDIOMS } from "./idioms.ts";
import { hasNeededWords, type NeededWords, neededWords } from "./needed-words.ts";
import { NOUNS } from "./nouns.ts";
import { type Paraphrase, PLACEHOLDERS } from "./patterns.ts";
import { QUESTIONS } from "./questions.ts";
import { SYNONYMS } from "./synonyms.ts";
import { TIMES } from "./times.ts";

const PARAPHRASES: readonly Paraphrase[] = [
  ...TIMES,
  ...NOUNS,
  ...DEEDS,
  ...QUESTIONS,
  ...COMBAT_AND_PAST,
  ...PLAYERS_PARAPHRASES,
  ...SYNONYMS,
];

export const LOOSEST: readonly Paraphrase[] = [...LOOSE_WORDING, ...PARAPHRASES];

type Words = readonly Token[];

const expanded = (pattern: string): string =>
  pattern.replace(/\b[A-Z]{2,}\b/g, (name) => `(?:${expanded(PLACEHOLDERS[name] ?? name.toLowerCase())})`);

interface Entry {
  readonly needed: NeededWords;
  readonly pattern: () => RegExp;
  readonly words: readonly string[];
}

const tableOf = memoized((table: readonly Paraphrase[]): Entry[] =>
  table.map(([pattern, words]) => ({
    needed: neededWords(pattern),
    pattern: lazily(() => new RegExp(`(?<![^ ])(?:${expanded(pattern)})(?![^ ])`, "d")),
    words: words.split(" ").filter(Boolean),
  })),
);

/** A bystander has no ability that is activated or has a target, so nothing is done "with" it. */
function sortOf(card: NamedCard): string {
  const [sort] = /Aura|Equipment/.exec(typeLineOf(card)) ?? [];
  if (sort || !isPermanentCard(card)) return sort?.toLowerCase() ?? "spell";
  const abilities = abilitiesIn(card);
  const isUsed =
    abilities.some((each) => each.kind === "activated" && !isManaAbility(each)) || targetSlotsIn(abilities).length > 0;
  return isUsed || !abilities.some(({ kind }) => kind === "static" || kind === "triggered") ? "permanent" : "bystander";
}

function wordOf({ word, mention, at, end }: Token, text: string): string {
  if (mention && !mention.isDoubtful) return mention.card ? `§${sortOf(mention.card)}` : "§player";
  return word === UNKNOWN ? text.slice(at, end).toLowerCase() : word;
}

/** The tokens with the first match replaced, or undefined if there is none. */
function replaced(
  tokens: Words,
  { needed, pattern, words }: Entry,
  { line, starts }: ReturnType<typeof lineOf>,
  vocabulary: Vocabulary,
): Words | undefined {
  const spans = hasNeededWords(line, needed) ? pattern().exec(line)?.indices : undefined;
  const [whole] = spans ?? [];
  if (!spans || !whole) return undefined;
  const within = ([from, to]: readonly [number, number] = [0, 0]): Token[] =>
    tokens.filter((_, at) => (starts[at] ?? 0) >= from && (starts[at] ?? 0) < to);
  const [before, old, after] = [within([0, whole[0]]), within(whole), within([whole[1], Infinity])];
  const place = { at: old[0]?.at ?? 0, end: old.at(-1)?.end ?? 0 };
  let followsComma = line[whole[0]] === "," ? undefined : old[0]?.followsComma;
  const fresh = words.flatMap((word): Token[] => {
    const plain = vocabulary.plainForm(word);
    const name = plain === undefined ? undefined : { word: plain, length: 1 };
    if (word === ",") followsComma = true;
    const [first, ...rest] = word.startsWith("$")
      ? within(spans[Number(word.slice(1))])
      : [{ ...place, word, text: word, name }];
    if (word === "," || !first) return [];
    const own = [{ ...first, followsComma }, ...rest];
    followsComma = undefined;
    return own;
  });
  return [...before, ...fresh, ...after];
}

function lineOf(tokens: Words, text: string): { line: string; starts: number[] } {
  let line = "";
  const starts = tokens.map((token) => {
    line += `${line ? " " : ""}${token.followsComma && line ? ", " : ""}`;
    const start = line.length;
    line += wordOf(token, text);
    return start;
  });
  return { line, starts };
}

function withAll(table: readonly Entry[], tokens: Words, text: string, vocabulary: Vocabulary): Words {
  let [all, line] = [tokens, lineOf(tokens, text)];
  for (const entry of table)
    for (let times = 0; times < 2; times++) {
      const next = replaced(all, entry, line, vocabulary);
      if (!next) break;
      [all, line] = [next, lineOf(next, text)];
    }
  return all;
}

function sentencesIn(tokens: Words): Words[] {
  const stop = tokens.findIndex(({ word }) => word === ".");
  return stop < 0 ? [tokens] : [tokens.slice(0, stop), ...sentencesIn(tokens.slice(stop + 1))];
}

const MOST_VERSIONS = 4;

/**
 * Other wordings of the sentence, each of which may be several sentences: first without its idioms, if it has any, then
 * with one paraphrase each, and then with all that fit.
 */
export function paraphrased(
  written: Words,
  text: string,
  vocabulary: Vocabulary,
  paraphrases = PARAPHRASES,
): { hasIdiom: boolean; versions: Words[][] } {
  const tokens = withAll(tableOf(IDIOMS), written, text, vocabulary);
  const [table, line] = [tableOf(paraphrases), lineOf(tokens, text)];
  const single = table.map((entry) => replaced(tokens, entry, line, vocabulary)).filter((each) => each !== undefined);
  const all = single.length > 0 ? [withAll(table, tokens, text, vocabulary)] : [];
  const versions = [tokens, ...single.slice(0, MOST_VERSIONS), ...all].filter((each) => each !== written);
  const distinct = new Map(versions.map((each) => [lineOf(each, text).line, each]));
  return { hasIdiom: tokens !== written, versions: [...distinct.values()].map(sentencesIn) };
}
