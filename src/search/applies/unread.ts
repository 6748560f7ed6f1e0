import type { Passage } from "../../about/passage.ts";
import type { Cited, Face } from "../../about/site.ts";
import { Site } from "../../about/site.ts";
import { KEYWORDS } from "../../compile/keywords.ts";
import { ORACLE } from "../../compile/language.ts";
import type { Ability } from "../../ir/ability.ts";
import { hasMeaning } from "../../ir/ability-words.ts";
import type { Effect } from "../../ir/effect.ts";
import { SELF } from "../../ir/selector.ts";
import { action, clause, effect, oneOf, phrase, t } from "../../oracle/index.ts";
import { Locator } from "../../oracle/located.ts";
import { longestPhrases } from "../../oracle/parser.ts";
import { tokenize } from "../../oracle/tokens.ts";
import { ABOUT } from "../kinds.ts";
import { citeNode } from "./read-ir.ts";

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

/** Words of the rules that the grammar does not have. */
const UNIMPLEMENTED: readonly (readonly [RegExp, Cited])[] = [
  [/\bassembles? (?:a|two|X) Contraptions?\b/i, "701.45a"],
  [/\bset this scheme in motion\b/, "701.32b"],
  [/\babandon this scheme\b/i, "701.33b"],
  [/\bplaying for ante\b/, "407.3"],
  [/^Hidden agenda\b/, "702.106a"],
  [/^Double agenda\b/, "702.106f"],
];

const WORDS = [...ABOUT.flatMap(({ labels }) => labels ?? []), ...UNIMPLEMENTED];

/** The rules of actions, which apply whatever the rest of the sentence says. */
const ACTION_RULES = ["111.10", "123.", "311.7", "701.", "702.26", "705.", "706.", "725.", "726."];

const instruction = oneOf(
  effect,
  clause,
  phrase(t`${action}`, (does) => does(SELF)),
);

/** The instructions that the grammar can read by themselves, apart from any in the card's name or in a label. */
function instructionsIn(line: Passage, name: string): Effect[] {
  const tokens = tokenize(line.text, 0, [name]);
  const labelEnd = tokens.findIndex(({ word, at }) => word === "—" && line.text[at - 1] === " ");
  const isName = (index: number): boolean =>
    tokens.some((token, start) => start <= index && index < start + (token.name?.length ?? 0));
  const locator = new Locator();
  return longestPhrases(ORACLE.grammar, instruction, tokens, line.text, locator).flatMap((found, index) =>
    found && index > labelEnd && !isName(index) ? locator.located(found) : [],
  );
}

function citeActions(line: Passage, name: string, face: Face): void {
  const cite: Face["cite"] = (cited, stretch) =>
    face.cite(
      [cited].flat().filter((rule) => ACTION_RULES.some((start) => rule.startsWith(start))),
      stretch,
    );
  const unknownAbility: Ability = { kind: "static", text: line.text, effects: [] };
  for (const node of instructionsIn(line, name))
    citeNode(node, new Site({ ...face, text: line, cite }, line, unknownAbility, [], false, node));
}

/** Cites the keywords, labels and actions of one line that the compiler could not read. Nothing else is guessed at. */
export function readUnread(line: Passage, name: string, face: Face): void {
  const cite = (cited: Cited, { index, 0: all, 1: words = all }: RegExpExecArray): void => {
    const stretch = line.slice(index, index + words.length).whole();
    if (stretch) face.cite(cited, stretch);
  };
  for (const match of [...line.text.matchAll(OPENING), ...line.text.matchAll(GRANTED)])
    cite(face.keywordRules(match[1]?.toLowerCase() ?? ""), match);
  for (const [words, cited] of WORDS) {
    const match = words.exec(line.text);
    if (match) cite(cited, match);
  }
  citeActions(line, name, face);
}
