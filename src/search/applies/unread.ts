import type { Passage, Stretch } from "../../about/passage.ts";
import type { Cited, Face } from "../../about/site.ts";
import { KEYWORDS } from "../../compile/keywords.ts";
import { hasMeaning } from "../../ir/ability-words.ts";
import { ABOUT } from "../kinds.ts";

const NAMES = [...KEYWORDS.keys()].sort((a, b) => b.length - a.length).join("|");

/** The keywords that are written like an ability word. */
const LABELS = [...KEYWORDS.keys()].filter(hasMeaning).join("|");

/** In lower case, unlike a card's name. Not "if it has flying", which only asks. */
const GRANTED = new RegExp(
  `(?<=(?<!\\b(?:[Ii]f|[Uu]nless|that|don't|doesn't|can't|long as) (?:[\\w']+ ){0,4})\\b(?:gains?|has|have) (?:(?:${NAMES}),? (?:and )?)*)` +
    `(${NAMES})\\b(?: from| \\d|\\. )?(?! counter)`,
  "g",
);

/** The keywords of a line of keywords. Such a line is no sentence, unless a dash brings in a cost or an ability. */
const OPENING = new RegExp(
  `(?<=^|^(?:(?:${NAMES})[,;] )+)(${NAMES})` +
    `(?=—|(?<=${LABELS}) —|!?$|[,;] (?:${NAMES})\\b|(?: \\{| \\d| X\\b)(?:[^.]*$|.*—)|` +
    `(?: (?:from|for|with|onto) |(?<=enchant|equip) |(?<=gift|champion) an? )[^.]*$)[^,;.]*`,
  "gi",
);

/** Words of the rules that belong to no mechanic's folder. */
const UNIMPLEMENTED: readonly (readonly [RegExp, Cited])[] = [
  [/\bassembles? (?:a|two|X) Contraptions?\b/i, "701.45a"],
  [/\bset this scheme in motion\b/, "701.32b"],
  [/\babandon this scheme\b/i, "701.33b"],
  [/\bplaying for ante\b/, "407.3"],
  [/\bworthy\b/, "700.16"],
  [/^Hidden agenda\b/, "702.106a"],
  [/^Double agenda\b/, "702.106f"],
];

const WORDS = [...ABOUT.flatMap(({ unreadWords }) => unreadWords ?? []), ...UNIMPLEMENTED];

/** The keywords in one line that the compiler could not read. Nothing else in it is guessed at. */
export function* keywordsIn(line: Passage, face: Face): Generator<readonly [Cited, Stretch | undefined]> {
  for (const { 0: wording, 1: word = "", index } of [...line.text.matchAll(OPENING), ...line.text.matchAll(GRANTED)])
    yield [face.keywordRules(word.toLowerCase(), wording), line.slice(index, index + word.length).whole()];
  for (const [cue, cited] of WORDS) yield [cited, line.words(cue)];
}
